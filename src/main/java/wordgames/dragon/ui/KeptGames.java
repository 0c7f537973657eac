package wordgames.dragon.ui;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.SaveFile;
import wordgames.dragon.world.World;
import wordgames.storage.DataFolder;
import wordgames.storage.FileFailure;

/** The unfinished games in the data folder, one for each world. */
public final class KeptGames {
    private static final String FOLDER = "adventures";
    private static final String SUFFIX = ".sav";

    private final DataFolder folder;

    public KeptGames(DataFolder folder) {
        this.folder = folder;
    }

    public Optional<Path> of(World world) {
        return folder.file(nameFor(world)).filter(Files::exists);
    }

    /** The game that was left last, of whichever world. */
    public Optional<Path> latest() {
        return folder.file(FOLDER).map(path -> path.toFile().listFiles()).stream()
                .flatMap(Arrays::stream)
                .filter(file -> file.getName().endsWith(SUFFIX))
                .max(Comparator.comparingLong(File::lastModified))
                .map(File::toPath);
    }

    /** Says whether there is a data folder to keep it in. */
    boolean keep(World world, Moment moment) {
        folder.write(nameFor(world), SaveFile.text(world, moment));
        return of(world).isPresent();
    }

    void discard(World world) {
        of(world).ifPresent(file -> {
            try {
                Files.delete(file);
            } catch (IOException e) {
                throw FileFailure.writing(file, e);
            }
        });
    }

    private static String nameFor(World world) {
        return FOLDER + "/" + world.cover().id() + SUFFIX;
    }
}
