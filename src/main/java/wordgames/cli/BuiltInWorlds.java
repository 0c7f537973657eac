package wordgames.cli;

import java.util.Iterator;
import wordgames.dragon.world.file.WorldFiles;

/** What a shell's Tab offers for a world, beside the files. */
final class BuiltInWorlds implements Iterable<String> {
    /** The label of every option and parameter that names a world. */
    static final String LABEL = "WORLD";

    @Override
    public Iterator<String> iterator() {
        return WorldFiles.BUILT_IN.iterator();
    }
}
