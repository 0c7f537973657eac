package wordgames.jotto.ui;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.jotto.Game;
import wordgames.jotto.Letters;
import wordgames.jotto.Marks;
import wordgames.jotto.Notepad;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.jotto.ui.Position.Computer;
import wordgames.jotto.ui.Position.Player;
import wordgames.jotto.ui.Settings.Variant;
import wordgames.storage.Assistance;
import wordgames.storage.Progress;
import wordgames.words.Level;

/** A game as the store keeps it. */
record SavedGame(Settings settings, Position position) {
    static SavedGame read(Progress saved) {
        Settings settings = new Settings(
                saved.get("variant", Variant::valueOf),
                saved.find("file", Path::of),
                saved.find("level", Level::valueOf),
                saved.get("strict", Boolean::valueOf),
                saved.get("coached", Boolean::valueOf));
        return new SavedGame(
                settings,
                new Position(
                        settings.variant() == Variant.REVERSE ? Optional.empty() : Optional.of(readPlayer(saved)),
                        settings.variant() == Variant.SOLO ? Optional.empty() : Optional.of(readComputer(saved))));
    }

    Progress write(Optional<LocalDate> day) {
        Map<String, String> fields = new HashMap<>();
        fields.put("variant", settings.variant().name());
        settings.file()
                .ifPresent(file -> fields.put("file", file.toAbsolutePath().toString()));
        settings.level().ifPresent(level -> fields.put("level", level.name()));
        fields.put("strict", Boolean.toString(settings.strict()));
        fields.put("coached", Boolean.toString(settings.coached()));
        position.player().ifPresent(player -> write(player, fields));
        position.computer().ifPresent(computer -> write(computer, fields));
        String caption = settings.caption(day);
        String turn = Wording.turnNumber(position.turns() + 1).toString().toLowerCase(Locale.ROOT);
        return new Progress(caption.isEmpty() ? turn : caption + ", " + turn, fields);
    }

    private static void write(Player player, Map<String, String> fields) {
        fields.put("secret", player.game().secret().text());
        fields.put("guesses", joined(player.game().turns(), turn -> turn.guess().text()));
        fields.put("in", player.notepad().own().in().toString());
        fields.put("out", player.notepad().own().out().toString());
        fields.put("deducing", Boolean.toString(player.notepad().deducing()));
        fields.put("help", player.help().name());
    }

    private static Player readPlayer(Progress saved) {
        Word secret = saved.get("secret", Word::new);
        List<Turn> turns = saved.get("guesses", text -> split(text, guess -> Turn.of(new Word(guess), secret)));
        Marks marks = new Marks(saved.get("in", Letters::of), saved.get("out", Letters::of));
        return new Player(
                new Game(secret, turns),
                new Notepad(marks, saved.get("deducing", Boolean::valueOf)),
                saved.get("help", Assistance::valueOf));
    }

    /** No answer is ever "right" here, since that one ends the game. */
    private static void write(Computer computer, Map<String, String> fields) {
        fields.put("answers", joined(computer.turns(), turn -> turn.guess().text() + turn.hint()));
        computer.asking().ifPresent(guess -> fields.put("asking", guess.text()));
        fields.put("retired", Boolean.toString(computer.retired()));
    }

    private static Computer readComputer(Progress saved) {
        return new Computer(
                saved.get("answers", text -> split(text, SavedGame::answer)),
                saved.find("asking", Word::new),
                saved.get("retired", Boolean::valueOf));
    }

    private static Turn answer(String text) {
        Word guess = new Word(Word.cut(text));
        return new Turn(guess, Integer.parseInt(text.substring(Word.LENGTH)), false);
    }

    private static String joined(List<Turn> turns, Function<Turn, String> form) {
        return turns.stream().map(form).collect(Collectors.joining(" "));
    }

    private static List<Turn> split(String text, Function<String, Turn> parser) {
        return text.isEmpty()
                ? List.of()
                : Stream.of(text.split(" ")).map(parser).toList();
    }
}
