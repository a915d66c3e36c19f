"""What players call the commands when they do not know their names."""

from .text import tr


def plain_words() -> dict[str, str]:
    """By a command's name: phrases, separated by commas."""
    #: Each of the strings marked "search" lists what a player might type to find one command,
    #: separated by commas. Give your language's own phrases, as many as are useful.
    return {
        "undo": tr("take back, go back, mistake, oops", "search"),
        "redo": tr("do again, forward", "search"),
        "draw": tr("next card, turn a card, flip, stock, deck", "search"),
        "draw_until": tr("skip, next card that fits, go through the stock", "search"),
        "hint": tr("tip, advice, suggest a move, what now, stuck", "search"),
        "finish": tr("complete, collect, end the game", "search"),
        "best_place": tr("move this card, play this card", "search"),
        "pick_up": tr("select, grab, drop", "search"),
        "to_foundation": tr("home, send up, ace pile", "search"),
        "waste": tr("drawn card, discard pile", "search"),
        "card_menu": tr("context menu, actions", "search"),
        "move_list": tr("choose a move, all moves, history", "search"),
        "planner": tr("plan, threes, what comes next, deck", "search"),
        "can_win": tr("winnable, solvable, lost, stuck", "search"),
        "winning_move": tr("solve, solution, solver", "search"),
        "rewind": tr("rewind, rescue, lost", "search"),
        "review": tr("why did I lose, mistake, analyse, coach", "search"),
        "say_moves": tr("what can I do, possible moves, options", "search"),
        "say_status": tr("score, time, progress, face down", "search"),
        "say_tops": tr("read the columns, overview", "search"),
        "say_board": tr("read everything, table, describe", "search"),
        "find": tr("where is, search, locate", "search"),
        "repeat": tr("say again, what was that", "search"),
        "new": tr("deal, shuffle, another game, give up", "search"),
        "choose_new": tr("difficulty, level, easy, hard, rules, Vegas", "search"),
        "restart": tr("start again, start over, same cards", "search"),
        "days": tr("calendar, yesterday", "search"),
        "export": tr("save to a file", "search"),
        "open": tr("load a file, import", "search"),
        "copy": tr("share, send to a friend", "search"),
        "pause": tr("break, stop the clock", "search"),
        "records": tr("statistics, results, wins, streak, best time", "search"),
        "preferences": tr("settings, options, language, sounds, braille, speech", "search"),
        "keys": tr("shortcuts, keyboard, change a key", "search"),
        "quit": tr("exit, close, leave", "search"),
        "zoom_in": tr("bigger, larger, enlarge", "search"),
        "zoom_out": tr("smaller", "search"),
        "magnify": tr("magnify, bigger", "search"),
        "voice": tr("speak, speech, talk, mute", "search"),
        "help": tr("help, how to play, manual", "search"),
        "tutorial": tr("learn, teach me, beginner", "search"),
    }
