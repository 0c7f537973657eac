#!/bin/sh
# The build puts these lines in front of the jar. They start Java with flags that suit a short run, and keep the
# classes of each game in an archive that Java loads in one piece.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
archive=
case " $* " in
  *" -h "* | *" --help "* | *" --plain "*) ;; # These would leave an archive without the full interface.
  "  " | " jotto " | " jotto -"* | " hangman " | " hangman -"* | " dragon " | " dragon -"*)
    if [ -t 0 ] && [ -t 1 ]; then
      folder=${XDG_CACHE_HOME:-$HOME/.cache}/word-games
      edition=$(ls -lLi "$0" "$(command -v "$java")" 2>/dev/null | cksum)
      file=$folder/${1:-menu}-${edition%% *}.jsa
      if [ -s "$file" ] && [ "$file" -nt "$0" ]; then
        archive=-XX:SharedArchiveFile=$file
      elif { mkdir -p "$folder" && rm -f "$folder/${1:-menu}"-*.jsa && touch "$file" &&
        [ "$(df -Pk "$folder" | awk 'NR == 2 { print $4 }')" -gt 50000 ] &&
        "$java" -Xshare:on -version; } >/dev/null 2>&1; then
        archive=-XX:ArchiveClassesAtExit=$file
      fi
    fi
    ;;
esac
exec "$java" -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable ${archive:+-XX:+VerifySharedSpaces "$archive"} -jar "$0" "$@"
