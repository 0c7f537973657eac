package wordgames;

/**
 * Something outside the program went wrong: a file, a socket, a plug-in. The message is written for the user and says
 * what, where and what to do. Uncaught, it goes to standard error and the exit code is 1.
 */
public class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String sentence) {
        super(sentence);
    }

    public Failure(String sentence, Throwable cause) {
        super(sentence, cause);
    }
}
