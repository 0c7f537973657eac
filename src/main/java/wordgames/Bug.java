package wordgames;

/** Puts an error of our own into one sentence, in place of a stack trace. */
public final class Bug {
    private Bug() {}

    public static String describe(Throwable bug) {
        StackTraceElement[] trace = bug.getStackTrace();
        String place = trace.length == 0 ? "" : " in " + trace[0];
        return "Word Games has a bug (" + bug + place + "); please report it with what you typed.";
    }
}
