package wordgames.hangman.plugin;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import wordgames.Failure;
import wordgames.hangman.spi.HangmanUI;

/** The interfaces on the class path and in the jars and folders that the user names. */
public final class PlugIns {
    /** A class that {@code META-INF/services} declares. It is not started merely to be listed. */
    public record Provider(Class<? extends HangmanUI> type) {
        /** {@code swing} for {@code SwingUI}. */
        public String name() {
            return type.getSimpleName().toLowerCase(Locale.ROOT).replaceFirst("(?<=.)ui$", "");
        }
    }

    /** Never closed: a plug-in's own threads may need classes until the process ends. */
    private final ClassLoader loader;

    public PlugIns(List<Path> path) {
        loader = new URLClassLoader(
                path.stream().map(PlugIns::locate).toArray(URL[]::new), HangmanUI.class.getClassLoader());
    }

    public List<Provider> providers() {
        try {
            return ServiceLoader.load(HangmanUI.class, loader).stream()
                    .map(provider -> new Provider(provider.type()))
                    .toList();
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new Failure(
                    "A plug-in that META-INF/services names cannot be loaded (" + broken.getMessage()
                            + "); compile it, or mend that file.",
                    broken);
        }
    }

    /** Starts the class, or else the provider, of this name. */
    public HangmanUI start(String name) {
        try {
            Class<?> type = classNamed(name).or(() -> providerNamed(name)).orElseThrow(() -> missing(name));
            return new GuardedUI(instantiate(type));
        } catch (ExceptionInInitializerError thrown) {
            throw GuardedUI.failure(
                    name, "its static initializer", Objects.requireNonNullElse(thrown.getCause(), thrown));
        } catch (UnsupportedClassVersionError tooNew) {
            throw new Failure(
                    "The interface " + name + " was compiled for a newer Java; compile it with --release 17.", tooNew);
        } catch (LinkageError unfit) {
            throw new Failure(
                    "The interface " + name + " cannot be loaded (" + unfit
                            + "); give its name with its package, and put all that it needs on --ui-path.",
                    unfit);
        }
    }

    private Optional<Class<?>> classNamed(String name) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    private Optional<Class<?>> providerNamed(String name) {
        return providers().stream()
                .filter(provider -> provider.name().equalsIgnoreCase(name))
                .findFirst()
                .map(Provider::type);
    }

    private static HangmanUI instantiate(Class<?> type) {
        if (!HangmanUI.class.isAssignableFrom(type)) {
            throw new Failure("The class " + type.getName() + " is not a Hangman interface; it must implement "
                    + HangmanUI.class.getName() + ".");
        }
        try {
            return type.asSubclass(HangmanUI.class).getConstructor().newInstance();
        } catch (InvocationTargetException thrown) {
            throw GuardedUI.failure(
                    type.getName(), "its constructor", Objects.requireNonNullElse(thrown.getCause(), thrown));
        } catch (ReflectiveOperationException unfit) {
            throw new Failure(
                    "The interface " + type.getName() + " cannot be started; it must be a public class, not abstract,"
                            + " with a public constructor that takes no arguments.",
                    unfit);
        }
    }

    private static Failure missing(String name) {
        String advice = name.matches(".*([/\\\\].*|\\.(class|java|jar))")
                ? "give --ui the name of a class, not of a file, and --ui-path its folder or jar."
                : "give --ui-path the folder or jar that holds its compiled class, or see --list-uis.";
        return new Failure("There is no Hangman interface called \"" + name + "\"; " + advice);
    }

    private static URL locate(Path entry) {
        try {
            if (!Files.isDirectory(entry)) {
                new JarFile(entry.toFile()).close(); // A class loader would pass over a bad entry in silence.
            }
            return entry.toUri().toURL();
        } catch (IOException e) {
            String fault = Files.exists(entry) ? " is not a readable jar" : " does not exist";
            throw new Failure(entry + fault + "; --ui-path takes a jar or a folder of classes.", e);
        }
    }
}
