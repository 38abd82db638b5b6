# Prints what a game would show, as a JSON list. A request is a list of an id, a base text, a tell and any context.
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
		answers.append(voices.callv("text", request))
	print(JSON.print(answers))
	quit()
