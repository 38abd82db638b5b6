# Approved text by line id, from `voicebake package --format json`. See docs/game.md.
# This is Godot 3. In Godot 4, extend RefCounted and read the file with
# JSON.parse_string(FileAccess.get_file_as_string(path)).
extends Reference

const VERSION = 1

var _texts = {}  # [context, id], then tell


func load_table(path: String) -> bool:
	var file = File.new()
	if file.open(path, File.READ) != OK:
		return false
	var table = JSON.parse(file.get_as_text()).result
	file.close()
	if typeof(table) != TYPE_DICTIONARY or table.get("version") != VERSION:
		return false
	for row in table["lines"]:
		_add(["", row["id"]], row)
		if row.has("context"):
			_add([row["context"], row["message"]], row)
	return true


# The variant for the tell, else the neutral line, else the game's own text.
# With a context, pass the key that you would give to tr() as the id.
func text(id: String, base: String, tell: String = "", context: String = "") -> String:
	# voicebake reads a source's line ends as LF, also within an id that is itself a text.
	var variants = _texts.get([context, id], _texts.get([context, id.replace("\r\n", "\n")], {}))
	return variants.get(tell, variants.get("", base))


func _add(key: Array, row: Dictionary):
	if not _texts.has(key):
		_texts[key] = {}
	_texts[key][row["tell"]] = row["text"]
