id: ordell-registry
name: Ordell Registry
voice: "Precise, procedural and impersonal, with no contractions and a clerk's exact vocabulary. The condition, or the subject as a heading with a colon, comes first; each point follows as if read from a form."
behavior_style: "Methodical action in clear sequence, with an exact, formal verb."
contractions: false
fillers: ["for the record", "be advised"]
address: "applicant"
registers: ["precise", "brisk", "dry"]
oaths: ["blot and smudge", "burn the index"]
