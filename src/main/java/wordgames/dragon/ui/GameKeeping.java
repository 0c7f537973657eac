package wordgames.dragon.ui;

import java.util.Optional;
import wordgames.command.Answer;
import wordgames.dragon.dialogue.narration.Descriptions;
import wordgames.dragon.dialogue.narration.PlayerStatus;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.SaveFile;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.World;
import wordgames.failure.Failure;
import wordgames.terminal.Terminal;

/** Looks after the player's unfinished game at either end of a run. Trouble is reported, and never stops play. */
public final class GameKeeping {
    private final KeptGames games;
    private final Terminal terminal;

    public GameKeeping(KeptGames games, Terminal terminal) {
        this.games = games;
        this.terminal = terminal;
    }

    /**
     * Asks before another game takes the place of this world's kept one.
     *
     * @return the game that the player chooses; nothing at the end of input
     */
    public Optional<Moment> chooseOver(Moment other, Rules rules) {
        Optional<Moment> kept;
        try {
            kept = games.of(rules.world()).map(file -> SaveFile.read(file).restore(rules));
        } catch (Failure damaged) {
            terminal.warn(String.valueOf(damaged.getMessage()));
            return ask("Replace that kept game? (Y/N): ")
                    .filter(Answer.YES::equals)
                    .map(yes -> other);
        }
        if (kept.isEmpty()) {
            return Optional.of(other);
        }
        Scene scene = new Scene(rules, kept.get().state());
        terminal.say("You have an unfinished game of " + rules.world().cover().title() + " ("
                + new Descriptions(scene).roomName() + "). " + PlayerStatus.score(scene)
                + " Playing another will replace it.");
        Optional<Answer> answer = ask("Continue the unfinished game? (Y/N): ");
        terminal.print("");
        return answer.map(chosen -> chosen == Answer.YES ? kept.get() : other);
    }

    private Optional<Answer> ask(String question) {
        Optional<String> line = terminal.readLine(question);
        while (line.isPresent() && Answer.parse(line.get()).isEmpty()) {
            line = terminal.readLine(question);
        }
        return line.flatMap(Answer::parse);
    }

    /**
     * Keeps the game as the player leaves it, unless it is won or was never begun.
     *
     * @param lastAlive the last moment at which the game was not over
     */
    void putAway(World world, GameState now, Moment lastAlive) {
        try {
            if (now.isWon()) {
                games.discard(world);
            } else if (lastAlive.state().turn() > 0 && games.keep(world, lastAlive)) {
                terminal.say("Your game is kept" + (now.isDead() ? " as it stood before your death" : "")
                        + ". \"games dragon --continue\" takes it up again.");
            }
        } catch (Failure failure) {
            terminal.warn("Your game was not kept. " + failure.getMessage());
        }
    }
}
