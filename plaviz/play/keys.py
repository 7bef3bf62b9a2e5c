"""The one table of keys. It feeds the handler, the help overlay and the manual."""

from typing import NamedTuple


class Binding(NamedTuple):
    action: str  # for the player, and a phrase under [keys]
    shown: str
    keys: tuple[str, ...]  # as matplotlib names them


# B is left alone: presenter remotes send it to blank the screen.
GROUPS: dict[str, tuple[Binding, ...]] = {  # the first is all that most people need
    "main": (
        Binding("toggle_play", "Space", (" ",)),
        Binding("next_beat", "→  PageDown", ("right", "pagedown")),
        Binding("previous_beat", "←  PageUp", ("left", "pageup")),
        Binding("toggle_list", "L", ("l",)),
        Binding("toggle_settings", "M", ("m",)),
        Binding("full_screen", "F  F5", ("f", "f5", "shift+f5", "f11")),
    ),
    "moving": (
        Binding("next_update", "↓  Shift+→", ("down", "shift+right")),
        Binding("previous_update", "↑  Shift+←", ("up", "shift+left")),
        Binding("next_frame", ".", (".",)),
        Binding("previous_frame", ",", (",",)),
        Binding("first", "Home", ("home",)),
        Binding("last", "End", ("end",)),
        Binding("next_scene", "N  ]", ("n", "]")),
        Binding("previous_scene", "J  [", ("j", "[")),
        Binding("choose", "Enter", ("enter", "return", "kp_enter")),
        Binding("faster", "+", ("+", "=", "add")),
        Binding("slower", "−", ("-", "subtract")),
    ),
    "settings": (
        Binding("next_order", "O", ("o",)),
        Binding("next_rule", "R", ("r",)),
        Binding("next_map", "U", ("u",)),
        Binding("next_kernel", "K", ("k",)),
        Binding("toggle_pocket", "P", ("p",)),
        Binding("toggle_average", "A", ("a",)),
        Binding("toggle_bias", "I", ("i",)),
        Binding("toggle_standardize", "Z", ("z",)),
        Binding("toggle_scan", "V", ("v",)),
        Binding("next_theme", "T", ("t",)),
    ),
    "editing": (
        Binding("toggle_edit", "E", ("e",)),
        Binding("delete_point", "Delete", ("delete", "backspace")),
        Binding("toggle_grid", "G", ("g",)),
        Binding("undo", "Ctrl+Z", ("ctrl+z", "cmd+z")),
        Binding("redo", "Ctrl+Y", ("ctrl+y", "ctrl+Z", "cmd+Z", "ctrl+shift+z", "cmd+shift+z")),
        Binding("save", "S", ("s", "ctrl+s", "cmd+s")),
    ),
    "window": (
        Binding("toggle_help", "H  ?", ("h", "?", "f1")),
        Binding("dismiss", "Esc", ("escape",)),
        Binding("quit", "Q", ("q", "ctrl+w", "cmd+w")),
    ),
}
BINDINGS = sum(GROUPS.values(), ())
SETTING_ACTIONS = {  # each steps a row of the settings
    **{f"next_{row}": row for row in ("order", "rule", "map", "kernel", "theme")},
    **{
        f"toggle_{row}": row for row in ("pocket", "average", "bias", "standardize", "scan", "grid")
    },
}
_ACTIONS = {key: binding.action for binding in BINDINGS for key in binding.keys}


def action_for(key: str) -> str | None:
    return _ACTIONS.get(key) or _ACTIONS.get(key.lower())  # Caps Lock may be on
