import java.util.Collections;
import java.util.Random;

/** Input files of any size. */
final class Samples {
    static String words(int count) {
        Random random = new Random(count);
        StringBuilder words = new StringBuilder();
        for (int word = 0; word < count; word++) {
            random.ints(6 + random.nextInt(6), 'a', 'z' + 1).forEach(words::appendCodePoint);
            words.append('\n');
        }
        return words.toString();
    }

    /** A corridor with a coin for every room, a wandering moth for every tenth, and the winning lever at its end. */
    static String world(int rooms) {
        StringBuilder halls = new StringBuilder("format: 1\nid: corridor\ntitle: Corridor\nintro: Walk.\nrooms:\n");
        StringBuilder portals = new StringBuilder("portals:\n");
        StringBuilder coins = new StringBuilder("artifacts:\n");
        StringBuilder moths = new StringBuilder("creatures:\n");
        for (int room = 0; room < rooms; room++) {
            halls.append("  r%1$d: {name: Hall %1$d, description: It is bare.}\n".formatted(room));
            portals.append("  p%1$d: {from: r%1$d, direction: east, to: r%2$d, description: An arch.}\n"
                    .formatted(room, room + 1));
            coins.append("  c%d: {name: coin, description: It shines., class: treasure, points: 1}\n".formatted(room));
            if (room % 10 == 0) {
                moths.append("  m%d: {name: moth, description: It is grey., strength: 1, attack: 0, wander: 50}\n"
                        .formatted(room));
            }
        }
        halls.append("  r%d: {name: End, description: It is the end.}\n".formatted(rooms));
        coins.append("  lever: {name: lever, description: Pull it., in: [r%d],\n".formatted(rooms))
                .append("    actions: [{verbs: [pull], message: It gives., effects: [win: Done.]}]}\n");
        return halls.append(portals).append(coins).append(moths).toString();
    }

    static String aliasBomb() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [lol]\n");
        for (int level = 1; level < 30; level++) {
            String copies = String.join(", ", Collections.nCopies(9, "*a" + (level - 1)));
            bomb.append("a%1$d: &a%1$d [%2$s]\n".formatted(level, copies));
        }
        return bomb.toString();
    }
}
