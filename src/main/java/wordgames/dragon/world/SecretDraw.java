package wordgames.dragon.world;

import java.util.List;

/** Secrets to which the seed deals options, a different one to each. Most draws have one secret. */
public record SecretDraw(List<String> secrets, List<String> options) {}
