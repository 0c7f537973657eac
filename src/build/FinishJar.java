import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.PackedTree;

/**
 * The last step of the build. It makes the jar a command by putting a shell script in front of it, which the zip format
 * allows, and does ahead of time some work that would otherwise slow every start.
 */
public final class FinishJar {
    public static void main(String[] args) throws IOException {
        Path jar = Path.of(args[0]);
        Path script = Path.of(args[1]);
        Path finished = jar.resolveSibling("finished.jar");
        try (ZipFile in = new ZipFile(jar.toFile());
                ZipArchiveOutputStream out = new ZipArchiveOutputStream(finished)) {
            out.writePreamble(Files.readAllBytes(script));
            out.setLevel(Deflater.BEST_COMPRESSION);
            for (ZipEntry entry : Collections.list(in.entries())) {
                String name = entry.getName();
                byte[] content = in.getInputStream(entry).readAllBytes();
                add(out, name, entry.getTime(), improved(name, content));
                if (name.matches("worlds/.*\\.yaml")) {
                    byte[] tree = PackedTree.pack(new String(content, StandardCharsets.UTF_8), new Mistakes(name));
                    add(out, name.replace(".yaml", ".tree"), entry.getTime(), tree);
                }
            }
        }
        finished.toFile().setExecutable(true, false);
        Files.move(finished, jar, StandardCopyOption.REPLACE_EXISTING);
    }

    private static void add(ZipArchiveOutputStream out, String name, long time, byte[] content) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setTime(time);
        out.putArchiveEntry(entry);
        out.write(content);
        out.closeArchiveEntry();
    }

    private static byte[] improved(String name, byte[] content) {
        if (!name.endsWith(".class")) {
            return content;
        } else if (name.startsWith("wordgames/")) {
            return RecordMethods.writtenOut(content);
        }
        return name.startsWith("picocli/") ? inJava8Format(content) : withoutDebugTables(content);
    }

    private static byte[] withoutDebugTables(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(classFile).accept(writer, ClassReader.SKIP_DEBUG);
        return writer.toByteArray();
    }

    /** picocli comes in Java 5's format, which the JVM verifies slowly and will not put in a class-data archive. */
    private static byte[] inJava8Format(byte[] classFile) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            @Override
            protected ClassLoader getClassLoader() {
                return ClassLoader.getSystemClassLoader();
            }
        };
        ClassVisitor relabeller = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visit(int version, int access, String name, String signature, String parent, String[] others) {
                super.visit(Opcodes.V1_8, access, name, signature, parent, others);
            }
        };
        new ClassReader(classFile).accept(relabeller, ClassReader.SKIP_DEBUG);
        return writer.toByteArray();
    }
}
