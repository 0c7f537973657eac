package wordgames.dragon.dialogue.vocabulary;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A family of words that mean the same.
 *
 * @param kin the names of verbs so near that a world's action for one of them will do
 * @param rash whether a typing slip must never be corrected into this verb
 * @param replies by kind of object, what to say when the world has no action for it
 */
public record Verb(
        String name,
        Deed deed,
        Optional<GameCommand> command,
        List<String> kin,
        boolean rash,
        Map<String, String> replies) {

    /** A verb that only some world knows. */
    public static Verb coined(String name) {
        Map<String, String> replies = Map.of("thing", "You see no way to {verb} {the}.");
        return new Verb(name, Deed.GESTURE, Optional.empty(), List.of(), false, replies);
    }

    /** The reply for the first of these kinds that has one. */
    public Optional<String> reply(List<String> kinds) {
        return kinds.stream().filter(replies::containsKey).findFirst().map(replies::get);
    }

    /** Whether it is something to do, rather than small talk or a command about the game. */
    public boolean actsOnTheWorld() {
        return deed != Deed.NONE && deed != Deed.INVENTORY && !isCourtesy();
    }

    /** Whether the verb is itself something to say, as "hello" and "sorry" are. */
    public boolean isCourtesy() {
        return replies.containsKey("spoken");
    }

    /** Whether it only gets a stock reply, as "wow" and "why" do. */
    public boolean isSmallTalk() {
        return deed == Deed.NONE && command.isEmpty();
    }

    /** Whether it may stand before any sentence and change nothing, as "wow" does. */
    public boolean isInterjection() {
        return replies.containsKey("cry");
    }

    /** Whether it is worth showing to a player: not small talk, a magic word or a command for authors. */
    boolean isEveryday() {
        return command.map(order -> !order.debugs())
                .orElse(deed != Deed.NONE
                        && !name.contains(" ")
                        && replyToAnything().isEmpty());
    }

    /** The direction in which the verb takes the player, as "climb" goes up. */
    public Optional<String> toward() {
        return reply(List.of("toward"));
    }

    /** Whether a world's action for {@code other} will do for this verb, as the same or as near enough. */
    public boolean isLike(Verb other) {
        return name.equals(other.name) || kin.contains(other.name);
    }

    /** Whether it is a way of examining, as "read" and "search" are. */
    public boolean looks() {
        return deed == Deed.EXAMINE || kin.contains("examine");
    }

    /** Whether it is a way of saying, as "shout" and "type" are. */
    public boolean says() {
        return deed == Deed.SAY || kin.contains("say");
    }

    public boolean isMotion() {
        return EnumSet.of(Deed.GO, Deed.ENTER, Deed.LEAVE, Deed.BACK, Deed.FLEE).contains(deed);
    }

    /** Whether it is a way of moving, like "swim" or "climb", that takes the player through an exit. */
    public boolean crossesPortals() {
        return deed == Deed.GESTURE
                && reply(List.of("portal")).filter("> go *"::equals).isPresent();
    }

    /** Whether, without an object, it gets a reply rather than standing for another command. */
    public boolean hasWordsAlone() {
        return replyAlone().filter(reply -> !reply.startsWith(">")).isPresent();
    }

    /** The reply to the verb without an object. */
    public Optional<String> replyAlone() {
        return reply(List.of("alone", "any"));
    }

    /** The reply that does not care what follows the verb. */
    public Optional<String> replyToAnything() {
        return reply(List.of("any"));
    }
}
