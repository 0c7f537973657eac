import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/**
 * The last step of the build. It gives the jar its {@link HeadStart}, and makes it a command by putting a shell script in
 * front of it, which the zip format allows.
 */
public final class FinishJar {
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Path jar = Path.of(args[0]);
        Path finished = jar.resolveSibling("finished.jar");
        Map<String, byte[]> originals = new HashMap<>();
        long time = 0;
        try (ZipFile in = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(in.entries())) {
                if (!entry.isDirectory()) {
                    originals.put(entry.getName(), in.getInputStream(entry).readAllBytes());
                }
                time = Math.max(time, entry.getTime());
            }
        }
        Map<String, byte[]> files = HeadStart.givenTo(originals);
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(finished)) {
            out.writePreamble(Files.readAllBytes(Path.of(args[1])));
            out.setLevel(Deflater.BEST_COMPRESSION);
            // Some tools look for the manifest only at the front.
            write(JarFile.MANIFEST_NAME, files.remove(JarFile.MANIFEST_NAME), time, out);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                write(file.getKey(), file.getValue(), time, out);
            }
        }
        finished.toFile().setExecutable(true, false);
        Files.move(finished, jar, StandardCopyOption.REPLACE_EXISTING);
    }

    private static void write(String name, byte[] content, long time, ZipArchiveOutputStream out) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setTime(time);
        out.putArchiveEntry(entry);
        out.write(content);
        out.closeArchiveEntry();
    }
}
