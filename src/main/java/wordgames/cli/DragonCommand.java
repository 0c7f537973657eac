package wordgames.cli;

import picocli.CommandLine.Command;

@Command(name = "dragon", description = "Play a text adventure.")
final class DragonCommand {}
