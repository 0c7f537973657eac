package wordgames.hangman.ui;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wordgames.failure.Failure;
import wordgames.wordserver.Reply;
import wordgames.wordserver.ServerAddress;
import wordgames.wordserver.WordClient;

/** Fetches a new word for each game. */
public final class ServerWords implements Supplier<String> {
    private final ServerAddress server;
    private final Function<String, Supplier<String>> fallback;
    private @Nullable Supplier<String> standIn;

    /** When the server gives no word, the fallback is told why, once, and supplies the rest of the run's words. */
    public ServerWords(ServerAddress server, Function<String, Supplier<String>> fallback) {
        this.server = server;
        this.fallback = fallback;
    }

    /** The words of a server that the user named, whose failure ends the run. */
    public static ServerWords only(ServerAddress server) {
        return new ServerWords(server, trouble -> {
            throw new Failure(trouble);
        });
    }

    @Override
    public String get() {
        if (standIn == null) {
            Reply reply = WordClient.fetch(server);
            if (reply instanceof Reply.Word word) {
                return word.word();
            }
            standIn = fallback.apply(trouble(reply));
        }
        return standIn.get();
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
