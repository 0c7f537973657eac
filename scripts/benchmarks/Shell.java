import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A shell on a pseudo-terminal, which util-linux's {@code script} provides. It is too tall for a reply to pause. */
final class Shell implements AutoCloseable {
    /** What the line editor sends as it begins to read, once the reply is on the screen. */
    static final String READING = "\u001b[?1h";

    private static final String PROMPT = "[ready]";
    private static final String CTRL_C = "\u0003";

    private final Process process;
    private final InputStream screen;
    private final OutputStream keyboard;

    Shell() throws IOException {
        ProcessBuilder builder = new ProcessBuilder("script", "-qc", "sh", "/dev/null");
        builder.environment().put("TERM", "xterm-256color");
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        process = builder.start();
        screen = process.getInputStream();
        keyboard = process.getOutputStream();
        CompletableFuture.delayedExecutor(5, TimeUnit.MINUTES).execute(process::destroy);
        time("stty rows 100 cols 80; PS1='[re''ady]'\r", PROMPT);
    }

    /** Times a command in a data folder of its own, so that no run depends on those before it. */
    long start(String command, String awaited) throws IOException {
        return time("GAMES_HOME=$GAMES_HOME/" + System.nanoTime() + " " + command + "\r", awaited);
    }

    void interrupt() throws IOException {
        time(CTRL_C, PROMPT);
    }

    void awaitExit() throws IOException {
        time("", PROMPT);
    }

    /** Types, and lets the echo and any other output pass. */
    void type(String keys) throws IOException, InterruptedException {
        send(keys);
        Thread.sleep(20);
        screen.skipNBytes(screen.available());
    }

    /** Nanoseconds from sending the keys until the text has come. */
    long time(String keys, String awaited) throws IOException {
        long began = System.nanoTime();
        send(keys);
        StringBuilder seen = new StringBuilder();
        while (!endsWith(seen, awaited)) {
            int next = screen.read();
            if (next < 0 || endsWith(seen, PROMPT)) {
                throw new IOException(("\"" + awaited + "\" never came after: " + seen).replace('\u001b', '^'));
            }
            seen.append((char) next);
        }
        return System.nanoTime() - began;
    }

    private void send(String keys) throws IOException {
        keyboard.write(keys.getBytes(ISO_8859_1));
        keyboard.flush();
    }

    private static boolean endsWith(StringBuilder text, String end) {
        return text.indexOf(end, text.length() - end.length()) >= 0;
    }

    @Override
    public void close() {
        process.destroy();
    }
}
