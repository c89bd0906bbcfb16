# Sourced by check-windows: plays the real window, on Wine's virtual desktop under Xvfb.

check_window() {
    Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset >display 2>/dev/null &
    eventually test -s display
    DISPLAY=:$(cat display)
    export DISPLAY XDG_RUNTIME_DIR=$work
    # winit asserts on Xvfb's own display modes.
    wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d Default /f >/dev/null
    wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v Default /d 1280x720 /f >/dev/null
    wineserver -k
    wineserver --wait
    # The platform's own folder is used, so that finding it is checked too.
    unset HOT_TRAIL_HOME
    saves=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/hot-trail/data
    rm -rf "$saves"

    check a_hunt_is_saved_resumed_and_won
    check density_is_changed
    check a_room_is_pasted_and_won
    check with_no_back_end_it_says_so
}

has() {
    grep -qs -- "$2" "$1"
}

# open PROGRAM ARGUMENT...: it is ready once it has drawn some frames.
open() {
    rm -f frames.txt
    HOT_TRAIL_FRAME_LOG=frames.txt wine "$game/$1" "${@:2}" >said.txt </dev/null &
    eventually awk 'END { exit NR < 5 }' frames.txt 2>/dev/null
    xdotool search --name Wine windowfocus mousemove 600 100 click 1 sleep 1
}

press() {
    xdotool key --delay 400 "$@"
}

quit() {
    press q
    wait $!
}

a_hunt_is_saved_resumed_and_won() {
    open hot-trail.exe hunt --gold 7,4
    press n e
    quit
    open hot-trail.exe hunt
    press e
    eventually has said.txt 'Total Moves: 3'
    quit
    has "$saves/records.json" '"moves": 3'
}

density_is_changed() {
    open hot-trail-windowed.exe maze --seed 1
    press bracketright bracketright
    eventually has "$saves/maze.json" '"density": "\?42'
    quit
}

a_room_is_pasted_and_won() {
    grep -om 1 'HTROOM1-[A-Z0-9]\+' "$root/docs/heist.md" >line.txt
    open hot-trail.exe heist
    xclip -selection clipboard line.txt >/dev/null 2>&1
    sleep 3
    press ctrl+v
    eventually has "$saves/rooms.json" 'Let me in'
    hot_trail heist --room-file line.txt --demo --json | grep -o '"[nsew]"' | tr -d '"' | xargs xdotool key --delay 400
    eventually has said.txt HOORAY
    quit
}

with_no_back_end_it_says_so() {
    # Wine 8 gives a Direct3D 12 adapter, and then cannot compile its shaders.
    WGPU_BACKEND=dx12 timeout 120 wine "$game/hot-trail.exe" hunt </dev/null 2>&1 |
        grep 'driver failed with Direct3D 12'
}
