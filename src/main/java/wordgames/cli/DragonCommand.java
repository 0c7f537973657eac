package wordgames.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wordgames.dragon.dialogue.Dialogue;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.save.SaveFile;
import wordgames.dragon.ui.Adventure;
import wordgames.dragon.ui.GameKeeping;
import wordgames.dragon.ui.KeptGames;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.failure.Failure;
import wordgames.storage.GameName;
import wordgames.terminal.Terminal;

final class DragonCommand implements Runnable {
    private final Context context;

    @Spec
    private CommandSpec command;

    @Option(
            names = "--world",
            paramLabel = "NAME|FILE",
            description = "dragon (the long adventure, and the default), cellar (a short one) or a world file.")
    private @Nullable String world;

    @Option(names = "--restore", paramLabel = "FILE", description = "Begin from a saved game.")
    private @Nullable Path restore;

    @Option(names = "--continue", description = "Take up the game that you last left.")
    private boolean resume;

    @Option(names = "--debug", description = "For authors: allow teleport, summon and reload.")
    private boolean debug;

    @Mixin
    private PlayOptions play;

    DragonCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        if (resume && restore != null) {
            throw new ParameterException(command.commandLine(), "Give --continue or --restore, not both");
        }
        // Read before the terminal is asked for, since it is opening meanwhile on another thread.
        Optional<SaveFile> restored = Optional.ofNullable(restore).map(SaveFile::read);
        Optional<World> named = Optional.ofNullable(world).map(WorldFiles::open);
        Optional<SaveFile> save = resume ? Optional.of(keptGame(named)) : restored;
        Rules rules = new Rules(named.orElseGet(
                () -> WorldFiles.open(save.map(SaveFile::worldSource).orElse(WorldFiles.DEFAULT))));
        Optional<Moment> saved = save.map(file -> file.restore(rules));
        try (Terminal terminal = play.openTerminal()) {
            play(rules, saved, terminal);
        }
    }

    private SaveFile keptGame(Optional<World> named) {
        KeptGames kept = new KeptGames(context.dataFolder());
        return SaveFile.read((named.isPresent() ? kept.of(named.get()) : kept.latest())
                .orElseThrow(() -> new Failure("There is no unfinished game to continue; start a new one.")));
    }

    private void play(Rules rules, Optional<Moment> saved, Terminal terminal) {
        boolean counts = !(play.isSeeded() || terminal.isPiped() || debug);
        Dialogue.Terms terms =
                new Dialogue.Terms(() -> play.seed(terminal), counts ? RecordCredit.FULL : RecordCredit.NONE, debug);
        Moment start = saved.orElseGet(() -> terms.newGame(rules));
        GameKeeping keeping = new GameKeeping(new KeptGames(play.dataFolder()), terminal);
        (resume ? Optional.of(start) : keeping.chooseOver(start, rules))
                .map(chosen -> new Dialogue(rules, chosen, terms))
                .ifPresent(
                        dialogue -> new Adventure(terminal, dialogue, keeping, play.recorder(GameName.DRAGON)).play());
    }
}
