package wordgames.launcher;

import java.util.ArrayList;
import java.util.List;
import wordgames.launcher.Entry.Menu;
import wordgames.launcher.Entry.Start;
import wordgames.terminal.Board;
import wordgames.terminal.Frame;
import wordgames.terminal.Size;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/** A menu with one entry selected, under the syntax summary where there is room for both. */
record MenuBoard(Menu menu, int selected) implements Board {
    static final Size MINIMUM = new Size(42, 11);

    private static final int COLUMNS_FOR_COMMANDS = 78;
    private static final int WIDTH_OF_A_LABEL = 44;

    MenuBoard moved(int steps) {
        return new MenuBoard(
                menu, Math.floorMod(selected + steps, menu.entries().size()));
    }

    Entry entry() {
        return menu.entries().get(selected);
    }

    /** What 0 does here. */
    String wayOut() {
        return menu.label().equals(Menus.TITLE) ? "Quit" : "Back";
    }

    String keyed(int index) {
        Entry entry = menu.entries().get(index);
        return menu.keys().charAt(index) + "  " + entry.label() + (entry instanceof Menu ? "..." : "");
    }

    @Override
    public Frame draw(Size window) {
        boolean wide = window.columns() >= COLUMNS_FOR_COMMANDS;
        List<Text> rows = new ArrayList<>();
        rows.add(Text.of(Style.HEADING, menu.label()));
        for (int index = 0; index < menu.entries().size(); index++) {
            rows.add(row(index, wide));
        }
        rows.add(Text.of("  0  " + wayOut()));
        rows.add(Text.of(Style.FAINT, "Press a key, or the arrows and Enter."));
        List<Text> summary = Text.lines(Menus.SUMMARY + "\n\n");
        if (wide && summary.size() + rows.size() <= window.rows()) {
            rows.addAll(0, summary);
        }
        // A low window scrolls to the selected entry, which lies one row below the heading.
        return Frame.of(rows.subList(Math.max(0, selected + 2 - window.rows()), rows.size()));
    }

    /** The command stands beside its entry, so that the menu teaches the command line. */
    private Text row(int index, boolean withCommand) {
        Text label =
                index == selected ? Text.of("> ").then(Style.SELECTED, keyed(index)) : Text.of("  " + keyed(index));
        return withCommand && menu.entries().get(index) instanceof Start start && label.width() <= WIDTH_OF_A_LABEL
                ? label.alignedLeft(WIDTH_OF_A_LABEL).then(Style.FAINT, " " + String.join(" ", start.arguments()))
                : label;
    }
}
