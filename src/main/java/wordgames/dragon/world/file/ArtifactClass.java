package wordgames.dragon.world.file;

import java.util.Locale;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.yaml.Fields;

/** The values of an artifact's {@code class} key, and the number that each needs. */
enum ArtifactClass {
    WEAPON,
    FOOD,
    TREASURE,
    TOOL,
    PLAIN;

    static ArtifactClass of(Fields artifact) {
        return artifact.get("class").choice(ArtifactClass.class).orElse(PLAIN);
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    Artifact.Kind read(Fields artifact) {
        int strength = number(artifact, "strength", this == WEAPON || this == FOOD, "weapon or food");
        int points = number(artifact, "points", this == TREASURE, "treasure");
        return switch (this) {
            case WEAPON -> new Artifact.Weapon(strength);
            case FOOD -> new Artifact.Food(strength);
            case TREASURE -> new Artifact.Treasure(points);
            case TOOL -> new Artifact.Tool();
            case PLAIN -> new Artifact.Plain();
        };
    }

    private static int number(Fields artifact, String key, boolean needed, String classes) {
        if (needed) {
            return artifact.required(key).integer(0, WorldReader.LARGEST, 0);
        }
        boolean classIsClear = artifact.omits("class")
                || artifact.get("class").choice(ArtifactClass.class).isPresent();
        if (artifact.has(key) && classIsClear) {
            artifact.get(key)
                    .mistake("\"" + key + "\" means nothing here; remove it, or set \"class\" to " + classes + ".");
        }
        return 0;
    }
}
