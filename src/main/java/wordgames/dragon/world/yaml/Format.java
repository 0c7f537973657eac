package wordgames.dragon.world.yaml;

/** The version at the top of a stored file, which is checked before anything else is made of the file. */
public final class Format {
    private Format() {}

    /** Throws unless {@code file} is a mapping whose {@code key} gives a version from 1 to {@code newest}. */
    public static void require(Value file, String key, int newest, String kind, Mistakes mistakes) {
        Value version = file.isMapping()
                ? file.entries().stream()
                        .filter(entry -> entry.key().equals(key))
                        .findFirst()
                        .orElse(file.blank(key))
                : file.blank(key);
        if (!version.isPresent()) {
            throw mistakes.fatal(
                    file.line(),
                    "this does not look like " + kind + ", which starts with \"" + key + ": " + newest + "\".");
        }
        if (version.integer(1, Integer.MAX_VALUE, newest) > newest) {
            throw mistakes.fatal(
                    version.line(),
                    "this is " + kind + " of format " + version.text()
                            + ", from a later release; upgrade the game to open it.");
        }
    }
}
