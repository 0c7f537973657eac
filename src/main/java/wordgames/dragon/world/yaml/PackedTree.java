package wordgames.dragon.world.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * A YAML document that the build has parsed already, since a cold parser takes a quarter of start-up. Each node is a
 * letter for its kind, its line and its size, and then its text or its children.
 */
public final class PackedTree {
    private static final char BLANK = 'B';
    private static final char SCALAR = 'T';
    private static final char SEQUENCE = 'S';
    private static final char PAIRS = 'P';
    private static final char END_OF_NUMBER = ' ';

    private final byte[] packed;
    private int at;

    private PackedTree(byte[] packed) {
        this.packed = packed;
    }

    public static byte[] pack(String yaml, Mistakes mistakes) {
        StringBuilder packed = new StringBuilder();
        write(TreeBuilder.parse(yaml, mistakes), packed);
        return packed.toString().getBytes(UTF_8);
    }

    /** What {@link Value#parse} gives for the text that was packed. */
    public static Value unpack(byte[] packed, Mistakes mistakes) {
        return Value.root(new PackedTree(packed).node(), mistakes);
    }

    private static void write(Node node, StringBuilder packed) {
        if (node instanceof Node.Scalar scalar) {
            packed.append(head(SCALAR, node, scalar.text().getBytes(UTF_8).length))
                    .append(scalar.text());
        } else if (node instanceof Node.Sequence sequence) {
            packed.append(head(SEQUENCE, node, sequence.items().size()));
            sequence.items().forEach(item -> write(item, packed));
        } else if (node instanceof Node.Pairs pairs) {
            packed.append(head(PAIRS, node, pairs.keysAndValues().size()));
            pairs.keysAndValues().forEach(half -> write(half, packed));
        } else {
            packed.append(head(BLANK, node, 0));
        }
    }

    private static String head(char kind, Node node, int size) {
        return "" + kind + node.line() + END_OF_NUMBER + size + END_OF_NUMBER;
    }

    private Node node() {
        byte kind = packed[at++];
        int line = number();
        int size = number();
        return switch (kind) {
            case SCALAR -> new Node.Scalar(line, text(size));
            case SEQUENCE -> new Node.Sequence(line, nodes(size));
            case PAIRS -> new Node.Pairs(line, nodes(size));
            default -> new Node.Blank(line);
        };
    }

    private int number() {
        int number = 0;
        for (byte digit = packed[at++]; digit != END_OF_NUMBER; digit = packed[at++]) {
            number = 10 * number + digit - '0';
        }
        return number;
    }

    private String text(int bytes) {
        at += bytes;
        return new String(packed, at - bytes, bytes, UTF_8);
    }

    private List<Node> nodes(int count) {
        List<Node> nodes = new ArrayList<>(count);
        while (nodes.size() < count) {
            nodes.add(node());
        }
        return nodes;
    }
}
