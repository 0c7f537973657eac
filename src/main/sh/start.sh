#!/bin/sh
# The build puts these lines in front of the jar. They start Java with flags that suit a short run, and keep the
# classes of each game in an archive that Java loads in one piece.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

# Whoever tunes Java gets none of our flags, which could clash with theirs.
case "${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
  *-XX:* | *-Xshare* | *@*) exec "$java" -jar "$0" "$@" ;;
esac

# A damaged archive can crash Java, so a new one is tried out of sight, and from then on known by its checksum.
archive_is_sound() {
  [ -s "$file" ] && [ "$file" -nt "$0" ] || return
  if [ -s "$file.sum" ]; then
    read -r sum <"$file.sum" && [ "$(cksum <"$file")" = "$sum" ]
  else
    "$java" -XX:+UseSerialGC -Xshare:on -XX:+VerifySharedSpaces -XX:+SuppressFatalErrorMessage \
      -XX:-CreateCoredumpOnCrash -XX:SharedArchiveFile="$file" -cp "$0" -version && cksum <"$file" >"$file.sum"
  fi
}

# Java complains aloud if it cannot write an archive, or has none of its own to build on.
archive_can_be_made() {
  (umask 077 && mkdir -p "$folder") && rm -f "$folder/$game"-*.jsa* && touch "$file" &&
    [ "$(df -Pk "$folder" | awk 'NR == 2 { print $4 }')" -gt 50000 ] && "$java" -Xshare:on -version
}

archive=
compiler=
case " $* " in
  *" -h "* | *" --help "* | *" --plain "*) ;; # These would leave an archive without the full interface.
  " dragon solve "*) compiler=-XX:TieredStopAtLevel=1 ;; # It ends before the slower compiler pays.
  "  " | " jotto " | " jotto -"* | " hangman " | " hangman -"* | " dragon " | " dragon -"*)
    if [ -t 0 ] && [ -t 1 ]; then
      compiler=-XX:TieredStopAtLevel=1 # A person at play never gains back what the slower compiler costs.
      game=${1:-menu}
      case ${XDG_CACHE_HOME:-} in
        /*) folder=$XDG_CACHE_HOME/word-games ;;
        *) folder=$HOME/.cache/word-games ;;
      esac
      # Java is asked its version, since the "java" of a version manager is one file for all of them.
      edition=$({ ls -lLi "$0" "$(command -v "$java")" && "$java" -Xinternalversion; } 2>/dev/null | cksum)
      file=$folder/$game-${edition%% *}.jsa
      if archive_is_sound; then
        archive=-XX:SharedArchiveFile=$file
      elif archive_can_be_made; then
        archive=-XX:ArchiveClassesAtExit=$file
      fi >/dev/null 2>&1
    fi
    ;;
esac
exec "$java" -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable $compiler ${archive:+"$archive"} -jar "$0" "$@"
