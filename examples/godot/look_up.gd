# Prints what a game would show, as a JSON list. A request is a list of an id, a base text and a tell.
#
#   TABLE=voices.json REQUESTS='[["line:00ab", "The gate is shut.", "guarded"]]' godot3-server -s look_up.gd
extends SceneTree

const Voices = preload("voices.gd")


func _init():
	var voices = Voices.new()
	if not voices.load_table(OS.get_environment("TABLE")):
		printerr("TABLE is not a file from `voicebake package --format json`")
		quit(1)
		return
	var answers = []
	for request in JSON.parse(OS.get_environment("REQUESTS")).result:
		answers.append(voices.text(request[0], request[1], request[2]))
	print(JSON.print(answers))
	quit()
