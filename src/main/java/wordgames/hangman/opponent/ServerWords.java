package wordgames.hangman.opponent;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wordgames.words.ListedWord;
import wordgames.wordserver.Reply;
import wordgames.wordserver.ServerAddress;
import wordgames.wordserver.WordClient;

/** Fetches a new word for each game. */
final class ServerWords implements Opponent {
    private final ServerAddress server;
    private final Function<String, Opponent> fallback;
    private @Nullable Opponent standIn;

    /** When the server gives no word, the fallback is told why, once, and supplies the rest of the run's words. */
    ServerWords(ServerAddress server, Function<String, Opponent> fallback) {
        this.server = server;
        this.fallback = fallback;
    }

    @Override
    public Optional<ListedWord> secret(Optional<LocalDate> day) {
        if (standIn == null) {
            Reply reply = WordClient.fetch(server);
            if (reply instanceof Reply.Word word) {
                return Optional.of(word.word());
            }
            standIn = fallback.apply(trouble(reply));
        }
        return standIn.secret(day);
    }

    private String trouble(Reply reply) {
        if (reply instanceof Reply.NobodyThere) {
            return "Apparently no hangman word server is running at " + server.typed() + ".";
        }
        String sent = reply instanceof Reply.NotAWord rubbish
                ? "sent \"" + rubbish.text() + "\", which is not a word"
                : "sent no word";
        return "The server at " + server.typed() + " " + sent + "; check that it is a hangman word server.";
    }
}
