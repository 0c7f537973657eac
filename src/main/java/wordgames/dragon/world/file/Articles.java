package wordgames.dragon.world.file;

import java.util.Locale;
import java.util.regex.Pattern;
import wordgames.dragon.world.Traits;

/** Chooses between "a" and "an" by how a name is likely to sound. An author corrects it with {@code article}. */
final class Articles {
    private static final Pattern SILENT_H = Pattern.compile("h(our|onest|ono|eir)");
    private static final Pattern SOUNDS_LIKE_Y_OR_W = Pattern.compile("eu|ew|onc?e\\b|uni(?![mnd])|u[bfklrstv][aeiou]");

    /** A letter or a number that is read out by itself: "an x-ray", "an 8". */
    private static final Pattern SPELT_WITH_A_VOWEL = Pattern.compile("[aefhilmnorsx]\\b|8|1[18]\\b");

    private Articles() {}

    static Traits.Article usualFor(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        boolean vowel = !lower.isEmpty() && "aeiouéè".indexOf(lower.charAt(0)) >= 0;
        boolean an = vowel
                ? !SOUNDS_LIKE_Y_OR_W.matcher(lower).lookingAt() && !lower.startsWith("u-")
                : SILENT_H.matcher(lower).lookingAt()
                        || SPELT_WITH_A_VOWEL.matcher(lower).lookingAt();
        return an ? Traits.Article.AN : Traits.Article.A;
    }
}
