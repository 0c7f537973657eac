package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wordgames.command.Tokens;
import wordgames.dragon.world.Monster;

/** "The lamp and the key", "all but the lamp". */
record NounList(List<NounPhrase> wanted, List<NounPhrase> excepted) {
    /** Each list with which the words begin. */
    static List<Read<NounList>> read(Tokens rest, NounReader nouns) {
        List<Read<NounList>> lists = new ArrayList<>();
        for (Read<List<NounPhrase>> wanted : series(rest, nouns)) {
            lists.add(new Read<>(new NounList(wanted.value(), List.of()), wanted.length()));
            int at = wanted.length() + GrammarTable.length("except", rest.from(wanted.length()));
            if (at > wanted.length()) {
                series(rest.from(at), nouns)
                        .forEach(excepted -> lists.add(
                                new Read<>(new NounList(wanted.value(), excepted.value()), at + excepted.length())));
            }
        }
        return lists;
    }

    /** One phrase, then two, and so on. A creature after a bare comma is being spoken to, so no list ends with one. */
    private static List<Read<List<NounPhrase>>> series(Tokens rest, NounReader nouns) {
        List<Read<List<NounPhrase>>> series = new ArrayList<>();
        List<NounPhrase> before = new ArrayList<>();
        boolean afterComma = false;
        int at = 0;
        while (true) {
            List<Read<NounPhrase>> next = nouns.phrases(rest.from(at)).stream()
                    .filter(read -> before.isEmpty() || read.value().isOfTheWorld())
                    .toList();
            for (Read<NounPhrase> read : next) {
                if (!afterComma || read.value().among(nouns.inSight()).stream().noneMatch(Monster.class::isInstance)) {
                    List<NounPhrase> all = new ArrayList<>(before);
                    all.add(read.value());
                    series.add(new Read<>(all, at + read.length()));
                }
            }
            Optional<Read<NounPhrase>> longest = next.stream().max(Comparator.comparingInt(Read::length));
            Tokens after = rest.from(at + longest.map(Read::length).orElse(0));
            int joint = GrammarTable.length("and", after);
            if (longest.isEmpty() || joint == 0) {
                return series;
            }
            before.add(longest.get().value());
            afterComma = joint == GrammarTable.length("comma", after);
            at += longest.get().length() + joint;
        }
    }
}
