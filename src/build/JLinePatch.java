import static java.nio.charset.StandardCharsets.UTF_8;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * JLine reads its table of terminal capabilities four bytes at a time, and compiles a pattern to split each line. Java's
 * own reader and a bare comma save a third of the time that it takes to open a terminal.
 */
final class JLinePatch extends Remapper {
    static byte[] appliedTo(String name, byte[] content) {
        if (name.equals("org/jline/utils/capabilities.txt")) {
            return new String(content, UTF_8).replace(", ", ",").getBytes(UTF_8);
        } else if (name.equals("org/jline/utils/InfoCmp.class")) {
            ClassWriter writer = new ClassWriter(0);
            new ClassReader(content).accept(new ClassRemapper(writer, new JLinePatch()), 0);
            return writer.toByteArray();
        }
        return content;
    }

    @Override
    public String map(String type) {
        return type.equals("org/jline/utils/InputStreamReader") ? "java/io/InputStreamReader" : type;
    }

    @Override
    public Object mapValue(Object constant) {
        return ", ".equals(constant) ? "," : super.mapValue(constant);
    }
}
