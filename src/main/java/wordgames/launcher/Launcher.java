package wordgames.launcher;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import wordgames.launcher.Entry.Menu;
import wordgames.launcher.Entry.Start;
import wordgames.terminal.Screen;
import wordgames.terminal.Terminal;

/** Prints the summary and, for a person, offers the menu again after every game. */
public final class Launcher {
    private final Supplier<Terminal> terminals;
    private final Supplier<Overview> overview;
    private final ToIntFunction<List<String>> commands;

    /** The menus that are open, innermost first. */
    private final Deque<MenuBoard> trail = new ArrayDeque<>();

    /**
     * @param terminals opens a terminal, which the launcher closes before a command opens its own
     * @param commands runs a command line and returns its exit code
     */
    public Launcher(Supplier<Terminal> terminals, Supplier<Overview> overview, ToIntFunction<List<String>> commands) {
        this.terminals = terminals;
        this.overview = overview;
        this.commands = commands;
    }

    public void run() {
        Optional<Start> choice = greet();
        while (choice.isPresent()) {
            boolean failed = commands.applyAsInt(choice.get().arguments()) != 0;
            choice = comeBack(failed || choice.get().endsInText());
        }
    }

    private Optional<Start> greet() {
        try (Terminal terminal = terminals.get()) {
            terminal.print(Menus.SUMMARY);
            return terminal.isPiped() ? Optional.empty() : choose(terminal);
        }
    }

    private Optional<Start> comeBack(boolean pause) {
        try (Terminal terminal = terminals.get()) {
            if (pause
                    && terminal.isFull()
                    && terminal.readLine("Press Enter for the menu. ").isEmpty()) {
                return Optional.empty();
            }
            return choose(terminal);
        }
    }

    private Optional<Start> choose(Terminal terminal) {
        reopen(Menus.main(overview.get()));
        if (!terminal.isFull()) {
            return walk(board -> Chooser.byLine(terminal, board));
        }
        try (Screen screen = terminal.openScreen(MenuBoard.MINIMUM)) {
            return walk(board -> Chooser.byKeys(screen, board));
        }
    }

    /** Finds the player's place again in menus that a game has changed, as far as the same entries are still there. */
    private void reopen(Menu main) {
        Iterator<MenuBoard> before = new ArrayDeque<>(trail).descendingIterator();
        trail.clear();
        Entry next = main;
        while (next instanceof Menu menu) {
            int index = before.hasNext() ? menu.entries().indexOf(before.next().entry()) : -1;
            trail.push(new MenuBoard(menu, Math.max(0, index)));
            if (index < 0) {
                return;
            }
            next = menu.entries().get(index);
        }
    }

    /** Goes in and out of menus until a command is picked or the main menu is left. */
    private Optional<Start> walk(Function<MenuBoard, Optional<MenuBoard>> chooser) {
        while (!trail.isEmpty()) {
            Optional<MenuBoard> picked = chooser.apply(trail.pop());
            if (picked.isPresent()) {
                trail.push(picked.get());
                Entry entry = picked.get().entry();
                if (entry instanceof Start start) {
                    return Optional.of(start);
                }
                trail.push(new MenuBoard((Menu) entry, 0));
            }
        }
        return Optional.empty();
    }
}
