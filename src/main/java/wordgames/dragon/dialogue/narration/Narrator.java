package wordgames.dragon.dialogue.narration;

import static wordgames.dragon.dialogue.narration.Passage.aside;
import static wordgames.dragon.dialogue.narration.Passage.danger;
import static wordgames.dragon.dialogue.narration.Passage.prose;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import wordgames.dragon.rules.Event;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.ThingId;

/** Tells the events of a turn. */
public final class Narrator {
    private final Scene scene;
    private final boolean brief;

    /**
     * @param scene the game after the turn
     * @param brief whether to leave out the prose of a room that the player has seen before
     */
    public Narrator(Scene scene, boolean brief) {
        this.scene = scene;
        this.brief = brief;
    }

    public List<Passage> tell(List<Event> events) {
        return events.stream().flatMap(event -> tell(event).stream()).toList();
    }

    private List<Passage> tell(Event event) {
        if (event instanceof Event.Did did) {
            return did(did.move(), scene.at(did.scene()));
        } else if (event instanceof Event.Implied implied) {
            return List.of(aside("first " + doing(implied.move())));
        } else if (event instanceof Event.Entered entered) {
            Scene then = scene.at(entered.scene());
            // In a maze, a short description would give away which rooms are not new.
            return new Descriptions(then)
                    .room(entered.firstVisit() || !brief || then.room().maze());
        } else if (event instanceof Event.LightChanged changed) {
            return changed.lit()
                    ? new Descriptions(scene.at(changed.scene())).room(true)
                    : List.of(prose("Darkness closes in."));
        } else if (event instanceof Event.Uncovered uncovered) {
            return uncovered(uncovered.things(), scene.at(uncovered.scene()));
        } else if (event instanceof Event.Told told) {
            return List.of(prose(told.text()));
        } else if (event instanceof Event.StrengthChanged changed) {
            return strengthChanged(changed);
        } else if (event instanceof Event.Scored scored) {
            String change = scored.points() > 0 ? "You gain " : "You lose ";
            return List.of(aside(change + English.count(Math.abs(scored.points()), "point") + "."));
        } else if (event instanceof Event.Discarded discarded) {
            return List.of(discarded(discarded.artifacts()));
        } else if (event instanceof Event.Fumbled) {
            return List.of(prose("Nothing comes of it this time."));
        } else if (event instanceof Event.Won won) {
            return new Endings(scene).won(won.closingWords());
        } else if (event instanceof Event.Lost lost) {
            return new Endings(scene).lost(lost.closingWords());
        } else if (event instanceof Event.Died) {
            return new Endings(scene).died();
        }
        return List.of(new MonsterNews(scene).tell(event));
    }

    private static List<Passage> did(Move move, Scene then) {
        Descriptions descriptions = new Descriptions(then);
        if (move instanceof Move.Handle handle) {
            return List.of(prose(handled(handle, then)));
        } else if (move instanceof Move.LookToward look) {
            return then.exit(look.direction()).map(descriptions::toward).map(Passage::prose).stream()
                    .toList();
        }
        return switch ((Move.Simple) move) {
            case LOOK -> descriptions.room(true);
            case INVENTORY -> new Inventory(then).tell();
            case WAIT -> List.of(prose("Time passes."));
            case UNWIELD -> List.of(prose("You put your weapon away, and are down to your fists."));
            case STAND -> List.of(prose("You are back on your feet."));
        };
    }

    private static String handled(Move.Handle move, Scene then) {
        String subject = then.the(move.subject());
        String tool = move.tool() == null ? "" : then.the(move.tool());
        return switch (move.verb()) {
            case EXAMINE -> new Descriptions(then).thing(move.subject());
            case PUT -> "You put " + tool + " " + then.within(move.subject()) + ".";
            case GIVE -> "You set " + tool + " down in front of " + subject + ".";
            case THROW -> "You throw " + tool + " at " + subject + ", and" + lands(move, then);
            case WIELD -> "You wield " + subject + "." + (isWeapon(move.subject(), then) ? "" : harmless(move, then));
            case EXTINGUISH -> "You put out " + subject + ".";
            case LOCK, UNLOCK -> "You " + move.verb().word() + " " + subject + " with " + tool + ".";
            case OPEN -> "You open " + subject + "." + emptiness(move.subject(), then);
            case WEAR -> "You put on " + subject + ".";
            case REMOVE -> "You take off " + subject + ".";
            case ENTER -> "You settle yourself " + then.seatedAt(move.subject()) + ".";
            case EAT -> "You finish " + subject + ".";
            case TAKE, DROP, CLOSE, LIGHT, ATTACK -> "You " + move.verb().word() + " " + subject + ".";
        };
    }

    private static String lands(Move.Handle move, Scene then) {
        return then.noun(Objects.requireNonNull(move.tool())).fill(" {they} {falls|fall} to the ground.");
    }

    private static boolean isWeapon(ThingId thing, Scene then) {
        return then.world().artifact(thing).force() > 0;
    }

    private static String harmless(Move.Handle move, Scene then) {
        return then.noun(move.subject()).fill(" {They} {is|are} no weapon, and will hurt nobody.");
    }

    private static String emptiness(ThingId opened, Scene then) {
        boolean empty = then.world().thing(opened).isContainer()
                && then.contents(opened).isEmpty();
        return empty ? " There is nothing inside." : "";
    }

    private String doing(Move.Handle step) {
        if (step.verb() == Move.Verb.REMOVE) {
            return "taking off " + scene.the(step.subject());
        }
        String word = step.verb().word();
        String participle = (word.endsWith("e") ? word.substring(0, word.length() - 1) : word) + "ing ";
        return participle + scene.the(step.subject()) + (step.tool() == null ? "" : " with " + scene.the(step.tool()));
    }

    private static List<Passage> uncovered(List<ThingId> things, Scene then) {
        Map<Place, List<ThingId>> artifactsByPlace = new LinkedHashMap<>();
        List<Passage> passages = new ArrayList<>();
        for (ThingId thing : things) {
            then.exitThrough(thing)
                    .ifPresentOrElse(
                            exit -> passages.add(
                                    prose("There is now a way " + Directions.toward(exit.direction()) + ".")),
                            () -> artifactsByPlace
                                    .computeIfAbsent(then.state().placeOf(thing), place -> new ArrayList<>())
                                    .add(thing));
        }
        artifactsByPlace.forEach((place, found) -> passages.add(prose(
                place instanceof ThingId holder
                        ? English.capitalized(then.within(holder)) + " you see " + then.list(found) + "."
                        : "You can now see " + then.list(found) + " here.")));
        return passages;
    }

    private static List<Passage> strengthChanged(Event.StrengthChanged changed) {
        if (changed.change() < 0) {
            return List.of(danger(MonsterNews.toll(-changed.change(), changed.strength())));
        }
        return List.of(prose("Your strength rises by " + changed.change() + " to " + changed.strength() + "."));
    }

    private Passage discarded(List<ThingId> artifacts) {
        String them =
                artifacts.size() > 1 ? "them" : scene.noun(artifacts.get(0)).fill("{them}");
        return aside("You have no more use for "
                + English.all(artifacts.stream().map(scene::the).toList()) + ", and get rid of " + them + ".");
    }
}
