package wordgames.dragon.dialogue;

import java.nio.file.Path;
import java.util.Optional;
import wordgames.Failure;
import wordgames.dragon.dialogue.GameListener.Cause;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.save.SaveFile;
import wordgames.storage.TextFile;

/** Carries out "save" and "restore". What goes wrong is a {@link Failure}. */
final class SaveCommands {
    private final Game game;

    SaveCommands(Game game) {
        this.game = game;
    }

    /** What to tell the player; empty if a name must be asked for. Without one, the last is used. */
    Optional<String> save(String typed) {
        return (typed.isEmpty() ? game.saves().last() : Optional.of(typed)).map(name -> {
            Path file = TextFile.named(name);
            if (SaveFile.isAt(file)
                    && !isOwn(name, file)
                    && !game.listener().confirm(name + " holds a save of another game. Overwrite it?")) {
                return "Not saved. Type \"save\" and another name.";
            }
            game.noteSaves(
                    game.saves().with(name, SaveFile.write(file, game.rules().world(), game.now())));
            return "Saved to " + name + ".";
        });
    }

    /** What to tell the player; empty if a name must be asked for. Without one, the last is offered. */
    Optional<String> restore(String typed, RecordCredit limit) {
        Optional<String> chosen = typed.isEmpty()
                ? game.saves().last().filter(last -> game.listener().confirm("Restore your last save, " + last + "?"))
                : Optional.of(typed);
        return chosen.map(name -> {
            SaveFile save = SaveFile.read(TextFile.named(name));
            SaveLog earlier =
                    game.saves().owns(name, save) ? game.saves() : game.saves().forAnotherGame();
            Moment saved = save.restore(game.rules());
            game.leap(
                    "restore " + name,
                    Cause.RESTORE,
                    new Moment(saved.state(), saved.credit().atMost(limit)),
                    earlier.with(name, save));
            return "Restored from " + name + ".";
        });
    }

    private boolean isOwn(String name, Path file) {
        try {
            return game.saves().owns(name, SaveFile.read(file));
        } catch (Failure editedOrOfALaterRelease) {
            return false;
        }
    }
}
