package wordgames.dragon.dialogue.narration;

import static wordgames.dragon.dialogue.narration.Passage.danger;
import static wordgames.dragon.dialogue.narration.Passage.prose;

import java.util.Comparator;
import java.util.stream.Stream;
import wordgames.dragon.rules.Event;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.ThingId;

/** Tells of blows, deaths, thefts, and the comings and goings of monsters. */
final class MonsterNews {
    private final Scene scene;

    MonsterNews(Scene scene) {
        this.scene = scene;
    }

    Passage tell(Event event) {
        if (event instanceof Event.Blow blow) {
            return blow.victim().equals(ThingId.PLAYER) ? danger(blowTaken(blow)) : prose(blowDealt(blow));
        } else if (event instanceof Event.Warned warned) {
            return danger(warned.warning());
        } else if (event instanceof Event.Slain slain) {
            return prose(slain(slain));
        } else if (event instanceof Event.Arrived arrived) {
            return prose(arrived(arrived));
        } else if (event instanceof Event.Left left) {
            String verb = left.motive() == Event.Motive.FLEEING ? "{The} {runs|run} off" : "{The} {leaves|leave}";
            return prose(scene.noun(left.monster()).fill(verb) + ", going "
                    + left.by().direction().word() + ".");
        } else if (event instanceof Event.Stole stole) {
            return danger(scene.noun(stole.monster()).fill("{The} {snatches|snatch} ") + scene.the(stole.artifact())
                    + " from you!");
        }
        return prose("You hear a fight " + Directions.from(((Event.FightHeard) event).direction()) + ".");
    }

    private String blowTaken(Event.Blow blow) {
        Monster attacker = scene.world().monster(blow.attacker());
        return orElse(blow.words(), Noun.of(attacker).fill("{The} {strikes|strike} you.")) + " "
                + toll(blow.damage(), blow.strengthLeft());
    }

    static String toll(int damage, int left) {
        return "You lose " + damage + " strength, and have " + (left == 0 ? "none" : left) + " left.";
    }

    private String blowDealt(Event.Blow blow) {
        Monster victim = scene.world().monster(blow.victim());
        String target = scene.the(blow.victim());
        if (!blow.attacker().equals(ThingId.PLAYER)) {
            return scene.noun(blow.attacker()).fill("{The} {strikes|strike} ") + target + ".";
        }
        ThingId weapon = blow.weapon();
        String strike = "You strike " + target + " with " + (weapon == null ? "your fists" : scene.the(weapon));
        if (blow.damage() == 0) {
            return strike + ", which does no harm at all. You need to wield a real weapon.";
        }
        String wounds = blow.strengthLeft() == 0 ? "" : Descriptions.wounds(victim, blow.strengthLeft());
        String advice = weapon == null && blow.strengthLeft() > 0 ? betterThanFists() : "";
        return Descriptions.sentences(Stream.of(strike + ".", wounds, advice));
    }

    private String betterThanFists() {
        return scene.contents(ThingId.PLAYER).stream()
                .map(scene.world()::artifact)
                .filter(carried -> carried.force() > 1)
                .max(Comparator.comparingInt(Artifact::force))
                .map(best -> "You would do better to wield " + scene.the(best.id()) + ".")
                .orElse("");
    }

    private String slain(Event.Slain slain) {
        Monster monster = scene.world().monster(slain.monster());
        Noun noun = Noun.of(monster);
        String loot = slain.dropped().isEmpty()
                ? ""
                : noun.fill(" {They} {leaves|leave} behind ") + scene.list(slain.dropped()) + ".";
        return orElse(scene.state().say(monster.lines().death()), noun.fill("{The} {falls|fall} dead.")) + loot;
    }

    private String arrived(Event.Arrived arrived) {
        Noun noun = scene.noun(arrived.monster());
        String from = scene.exitThrough(arrived.by().portal())
                .map(exit -> " " + Directions.from(exit.direction()))
                .orElse("");
        return switch (arrived.motive()) {
            case PURSUING -> noun.fill("{The} {comes|come} after you!");
            case LURED -> noun.fill("{The} {follows|follow} you in") + from + ".";
            case FLEEING -> noun.fill("{A} {rushes|rush} in") + from + ".";
            case WANDERING -> noun.fill("{A} {arrives|arrive}") + from + ".";
        };
    }

    private static String orElse(String authors, String stock) {
        return authors.isEmpty() ? stock : authors;
    }
}
