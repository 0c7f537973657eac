package wordgames.dragon.world.file;

/** The thing or room that some scripts are written on, or else the world, whose key is empty. */
record Owner(String key, String name) {
    static final Owner WORLD = new Owner("", "it");
}
