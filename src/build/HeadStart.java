import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;

/** Does to the jar's files, at build time, some work that would otherwise slow every start. */
final class HeadStart {
    /** The code that a player waits for. Elsewhere, the JVM's own way with lambdas keeps the jar smaller. */
    private static final Pattern HURRIED = Pattern.compile(
            "org/jline/.*|wordgames/(?!.*(authoring|chart|file|planner|plugin|save|solver|spi|stats|wordserver|yaml)/).*");

    /** The code that nobody compiles against, and that picocli does not inspect. */
    private static final Pattern UNREFLECTED = Pattern.compile("(?!wordgames/(cli|hangman)/).*");

    /** Its methods are short, so their names place a fault well enough, and its line numbers would take 30 KB. */
    private static final String WORDIEST = "wordgames/dragon/dialogue/";

    private static final int TEXT_TAG = 1;

    private HeadStart() {}

    static SortedMap<String, byte[]> givenTo(Map<String, byte[]> originals) throws ReflectiveOperationException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (Map.Entry<String, byte[]> file : originals.entrySet()) {
            add(file.getKey(), JLinePatch.appliedTo(file.getKey(), file.getValue()), files);
        }
        compileLambdas(files);
        files.replaceAll((name, content) -> name.endsWith(".class") ? withSortedTexts(content) : content);
        return files;
    }

    private static void add(String name, byte[] content, Map<String, byte[]> files)
            throws ReflectiveOperationException {
        if (name.matches("worlds/.*\\.yaml")) {
            String className = name.replace(".yaml", "");
            World world = WorldFiles.open(className.replace("worlds/", ""));
            files.put(className + ".class", WorldCompiler.compile(world, className));
        } else if (name.endsWith(".class")) {
            byte[] improved = improved(name, content);
            files.put(name, UNREFLECTED.matcher(name).matches() ? Slimmer.slimmed(improved) : improved);
        } else {
            files.put(name, content);
        }
    }

    private static byte[] improved(String name, byte[] classFile) {
        if (name.startsWith("wordgames/")) {
            return RecordMethods.writtenOut(name.startsWith(WORDIEST) ? withoutDebugTables(classFile) : classFile);
        }
        return name.startsWith("picocli/") ? inJava8Format(classFile) : withoutDebugTables(classFile);
    }

    /** By name, a file's nested classes come before its top-level one, as {@link Lambdas} needs. */
    private static void compileLambdas(SortedMap<String, byte[]> files) {
        Map<String, Lambdas> byHost = new HashMap<>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            if (file.getKey().endsWith(".class")
                    && HURRIED.matcher(file.getKey()).matches()) {
                Lambdas lambdas = byHost.computeIfAbsent(Lambdas.hostOf(file.getValue()), Lambdas::new);
                file.setValue(lambdas.takeFrom(file.getValue()));
            }
        }
        for (Lambdas lambdas : byHost.values()) {
            if (!lambdas.isEmpty()) {
                files.put(lambdas.className() + ".class", lambdas.toClassFile());
            }
        }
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

    /** Names that are alike compress better side by side. */
    private static byte[] withSortedTexts(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(0);
        IntStream.range(1, reader.getItemCount())
                .map(reader::getItem)
                .filter(at -> at > 0 && reader.readByte(at - 1) == TEXT_TAG)
                .mapToObj(at -> new String(classFile, at + 2, reader.readUnsignedShort(at), StandardCharsets.UTF_8))
                .sorted()
                .forEach(writer::newUTF8);
        reader.accept(writer, 0);
        return writer.toByteArray();
    }
}
