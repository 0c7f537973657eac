package wordgames.dragon.dialogue.narration;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.Traits;

/** How to speak of something: "the key", "a key", and whether it is an it, a he, a she or a they. */
public record Noun(String definite, String indefinite, Traits.Pronoun pronoun) {
    private static final Pattern SLOT = Pattern.compile("\\{([^{}]+)}");

    public static Noun of(Thing thing) {
        String name = thing.name();
        Traits.Pronoun pronoun = thing.traits().pronoun();
        return switch (thing.traits().article()) {
            case NONE -> new Noun(name, name, pronoun);
            case THE -> new Noun("the " + name, "the " + name, pronoun);
            case SOME -> new Noun("the " + name, "some " + name, pronoun);
            case A -> new Noun("the " + name, "a " + name, pronoun);
            case AN -> new Noun("the " + name, "an " + name, pronoun);
        };
    }

    /** Something that is no thing of the world, such as "the floor" or "your hands". */
    public static Noun phrase(String words, boolean plural) {
        return new Noun(words, words, plural ? Traits.Pronoun.THEY : Traits.Pronoun.IT);
    }

    public boolean isPlural() {
        return pronoun == Traits.Pronoun.THEY;
    }

    /**
     * Fills the slots of a template: {@code {the}}, {@code {a}}, {@code {they}}, {@code {them}}, {@code {their}}, any of
     * them with a capital, and {@code {is|are}}. Only the game's own text is ever a template.
     */
    public String fill(String template) {
        return SLOT.matcher(template).replaceAll(slot -> Matcher.quoteReplacement(slot(slot.group(1))));
    }

    private String slot(String slot) {
        int bar = slot.indexOf('|');
        if (bar >= 0) {
            return isPlural() ? slot.substring(bar + 1) : slot.substring(0, bar);
        }
        String words = switch (slot.toLowerCase(Locale.ROOT)) {
            case "the" -> definite;
            case "a" -> indefinite;
            case "they" -> byPronoun("it", "he", "she", "they");
            case "them" -> byPronoun("it", "him", "her", "them");
            case "their" -> byPronoun("its", "his", "her", "their");
            default -> throw new IllegalArgumentException("no such slot: " + slot);
        };
        return Character.isUpperCase(slot.charAt(0)) ? English.capitalized(words) : words;
    }

    private String byPronoun(String it, String he, String she, String they) {
        return switch (pronoun) {
            case IT -> it;
            case HE -> he;
            case SHE -> she;
            case THEY -> they;
        };
    }
}
