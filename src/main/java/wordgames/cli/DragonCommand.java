package wordgames.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordgames.dragon.dialogue.Dialogue;
import wordgames.dragon.dialogue.SaveLog;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.save.SaveFile;
import wordgames.dragon.ui.Adventure;
import wordgames.dragon.ui.KeptAdventure;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.storage.Attempt;
import wordgames.storage.GameName;
import wordgames.storage.GameStore;
import wordgames.storage.KeptGame;
import wordgames.terminal.Terminal;

final class DragonCommand implements Runnable {
    @Option(
            names = "--world",
            paramLabel = BuiltInWorlds.LABEL,
            completionCandidates = BuiltInWorlds.class,
            description = "dragon (the long adventure, and the default), cellar (a short one) or a world file.")
    private @Nullable String world;

    @Option(names = "--restore", paramLabel = "FILE", description = "Begin from a saved game.")
    private @Nullable Path restore;

    @Mixin
    private ContinueOption resume;

    @Option(names = "--debug", description = "For authors: allow teleport, summon and reload.")
    private boolean debug;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        resume.refuseWith("--restore");
        // Read before the terminal is asked for, since it is opening meanwhile on another thread.
        Optional<SaveFile> restored = Optional.ofNullable(restore).map(SaveFile::read);
        Optional<World> named = Optional.ofNullable(world).map(WorldFiles::open);
        Optional<KeptGame> kept = resume.find(
                GameName.DRAGON,
                game -> named.map(its -> KeptAdventure.isOf(its, game)).orElse(true));
        Optional<SaveFile> save =
                kept.map(game -> KeptAdventure.saveIn(game.progress())).or(() -> restored);
        Rules rules = new Rules(named.orElseGet(
                () -> WorldFiles.open(save.map(SaveFile::worldSource).orElse(WorldFiles.DEFAULT))));
        save.ifPresent(file -> file.restore(rules)); // A game that does not fit its world is refused untouched.
        try (Terminal terminal = play.openTerminal();
                GameStore store = play.openStore(GameName.DRAGON, terminal)) {
            Attempt attempt = kept.map(store::resume)
                    .orElseGet(() -> store.begin(rules.world().cover().id()));
            new Adventure(terminal, dialogue(rules, attempt, restored, terminal), store, attempt).play();
        }
    }

    private Dialogue dialogue(Rules rules, Attempt attempt, Optional<SaveFile> restored, Terminal terminal) {
        boolean counts = !(play.isSeeded() || terminal.isPiped() || debug);
        Dialogue.Terms terms =
                new Dialogue.Terms(() -> play.seed(terminal), counts ? RecordCredit.FULL : RecordCredit.NONE, debug);
        Moment start = attempt.saved()
                .map(KeptAdventure::saveIn)
                .or(() -> restored)
                .map(save -> save.restore(rules))
                .orElseGet(() -> terms.newGame(rules));
        Dialogue dialogue = new Dialogue(rules, start, terms);
        attempt.saved()
                .map(KeptAdventure::savesIn)
                .or(() -> restored.map(save -> SaveLog.EMPTY.with(String.valueOf(restore), save)))
                .or(() -> mentionUnfinished(rules.world(), terminal))
                .ifPresent(dialogue::recall);
        return dialogue;
    }

    /** Someone who begins afresh may have meant to go on. They are offered that game's last save too. */
    private Optional<SaveLog> mentionUnfinished(World playing, Terminal terminal) {
        Optional<KeptGame> earlier =
                new KeptList(play.dataFolder()).latest(GameName.DRAGON, game -> KeptAdventure.isOf(playing, game));
        earlier.ifPresent(game -> terminal.say("This is a new game. Your unfinished one ("
                + game.progress().summary() + ") is kept: \"games dragon --continue " + game.id() + "\".\n\n"));
        return earlier.map(game -> KeptAdventure.savesIn(game.progress()).forAnotherGame());
    }
}
