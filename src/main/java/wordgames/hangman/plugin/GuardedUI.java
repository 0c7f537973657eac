package wordgames.hangman.plugin;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wordgames.Failure;
import wordgames.hangman.spi.GameView;
import wordgames.hangman.spi.HangmanUI;

/** Stands between the game and a plug-in, and turns whatever the plug-in throws into a sentence for its author. */
record GuardedUI(HangmanUI plugIn) implements HangmanUI {
    static Failure failure(String name, String part, Throwable thrown) {
        // Frames of the JDK belong to named modules, so the first that does not is the author's own line.
        String place = Stream.of(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null && frame.getFileName() != null)
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ", line " + frame.getLineNumber())
                .orElse("");
        String cause = thrown.toString().strip().replaceAll("\\s+", " ");
        return new Failure("The interface " + name + " failed in " + part + place + ": " + cause, thrown);
    }

    @Override
    public void showGame(GameView game) {
        run("showGame", () -> plugIn.showGame(game));
    }

    @Override
    public void showMessage(String message) {
        run("showMessage", () -> plugIn.showMessage(message));
    }

    @Override
    public void showClue(String clue) {
        run("showClue", () -> plugIn.showClue(clue));
    }

    @Override
    public Optional<String> readMove() {
        return call("readMove", plugIn::readMove);
    }

    @Override
    public Optional<String> readPlayAgain() {
        return call("readPlayAgain", plugIn::readPlayAgain);
    }

    @Override
    public void waitBeforeClosing() {
        run("waitBeforeClosing", plugIn::waitBeforeClosing);
    }

    @Override
    public void close() {
        run("close", plugIn::close);
    }

    private void run(String method, Runnable action) {
        call(method, () -> {
            action.run();
            return true;
        });
    }

    private <T> T call(String method, Supplier<T> action) {
        String name = plugIn.getClass().getName();
        T result;
        try {
            result = action.get();
        } catch (Throwable thrown) { // Errors too: a missing class or a runaway recursion is the plug-in's fault.
            throw failure(name, method, thrown);
        }
        if (result == null) {
            throw new Failure("The interface " + name + " returned null from " + method
                    + "; return Optional.empty() when the player has gone.");
        }
        return result;
    }
}
