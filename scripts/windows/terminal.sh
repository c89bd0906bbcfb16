# Sourced by check-windows: the checks that need no window. Each runs in the work folder.

check_terminal() {
    hot_trail new-mouse c starter >/dev/null
    $MINGW -o mouse.exe starter/main.c
    check seeds_make_what_the_catalogue_says
    check the_worked_hunt_is_won_with_crlf
    check a_program_runs_by_any_of_its_names
    check arguments_keep_their_backslashes
    check a_time_limit_leaves_no_child
    check a_killed_game_leaves_no_child
    check a_class_in_a_zip_is_graded_only_when_told_to
    check printed_commands_run_in_cmd
}

reaches_cheese() {
    hot_trail solve --seed 1 --json "$@" | grep '"outcome":"cheese"'
}

# Through a batch file, so that cmd itself splits the line.
in_cmd() {
    printf '@chcp 65001 >nul\r\n@%s\r\n' "$1" >line.bat
    wine cmd /c line.bat
}

seeds_make_what_the_catalogue_says() {
    local catalogue=$root/tests/data/catalogue.txt call
    while read -r -a call; do
        echo "${call[*]}"
        (cd "$root" && hot_trail "${call[@]:2}" </dev/null)
    done < <(grep '^\$ ' "$catalogue") >made.txt
    diff <(sed -n '/^\$ /,$p' "$catalogue" | grep -v '^$') made.txt
}

the_worked_hunt_is_won_with_crlf() {
    printf '%s\r\n' n w e e n r e s | hot_trail hunt --gold 7,4 --text >said.txt
    [ "$(grep -oE 'WARMER|COLDER|Invalid|HOORAY|Moves: 7' said.txt | xargs)" = \
        "WARMER COLDER WARMER WARMER COLDER Invalid WARMER HOORAY Moves: 7" ]
}

a_program_runs_by_any_of_its_names() {
    local folder="class/Zoë O'Brien" windows="class\\Zoë O'Brien"
    mkdir -p "$folder"
    cp mouse.exe "$folder/m.exe"
    printf '@m.exe\r\n' >"$folder/go.bat"
    for name in m.exe m '.\m.exe' ./m go go.bat; do
        reaches_cheese --program "$name" --dir "$windows"
    done
    reaches_cheese --program "$windows\\m.exe"
    reaches_cheese --program "\"$windows\\m.exe\" with arguments"
    reaches_cheese --program "'$windows\\m.exe' with arguments"
    echo 'run = "m.exe"' >"$folder/mouse.toml"
    reaches_cheese --program "$windows"
}

arguments_keep_their_backslashes() {
    $MINGW -o probe.exe "$root/scripts/windows/probe.c"
    hot_trail solve --seed 1 --program "probe list a\\b O'Brien \"C:\\My Mice\\m\""
    diff <(printf '%s\r\n' 'a\b' "O'Brien" 'C:\My Mice\m') arguments.txt
}

probes_number() {
    [ "$(pgrep -fc 'probe\.exe"? (spawn|sleep)')" = "$1" ]
}

a_time_limit_leaves_no_child() {
    hot_trail solve --seed 1 --json --program 'probe spawn' --time-limit 5 >said.txt &
    eventually probes_number 2
    wait $!
    grep '"ended":"time_limit"' said.txt
    probes_number 0
}

a_killed_game_leaves_no_child() {
    hot_trail solve --seed 1 --program 'probe spawn' &
    eventually probes_number 2
    wine taskkill /f /im hot-trail.exe
    eventually probes_number 0
}

a_class_in_a_zip_is_graded_only_when_told_to() {
    local student
    for student in "Zoë O'Brien" "José Núñez"; do
        mkdir -p "handed in/$student"
        cp mouse.exe "handed in/$student/ma souris.exe"
        echo "run = '\"ma souris.exe\"'" >"handed in/$student/mouse.toml"
    done
    zip -qr "élèves 1.zip" "handed in"
    if hot_trail grade "élèves 1.zip" >marks.csv 2>said.txt; then return 1; fi
    grep 'cannot be confined here.*WSL 2.*--unconfined' said.txt
    [ ! -s marks.csv ]
    hot_trail grade "élèves 1.zip" --unconfined --trials 2 --seed 1 --out "notes é.csv"
    cat "notes é.csv"
    [ "$(grep -cE "^(Zoë O'Brien|José Núñez),[^,]*,[0-9.]+,2,2," "notes é.csv")" = 2 ]
    [ -z "$(find "$WINEPREFIX/drive_c" -name 'hot-trail-mouse-*')" ]
}

printed_commands_run_in_cmd() {
    hot_trail new-mouse c 'my mice\A & B' >said.txt
    grep -F 'Wrote "my mice\A & B\main.c".' said.txt
    cp mouse.exe "my mice/A & B"
    echo 'run = "mouse"' >"my mice/A & B/mouse.toml"
    in_cmd "$(sed -n 's/^No window: *//p' said.txt) --json" | grep '"outcome":"cheese"'

    # The marks give a command only for a run that failed.
    hot_trail grade 'my mice' --unconfined --trials 1 --seed 1 --move-limit 3 >marks.csv
    local command
    command=$(grep -o '"hot-trail maze.*"' marks.csv | sed 's/^"//; s/"$//; s/""/"/g')
    in_cmd "${command/ maze / solve } --json" | grep '"ended":"move_limit"'
}
