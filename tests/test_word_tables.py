from voicebake.language.word_tables import inflector


def test_every_word_reads_as_in_the_librarys_own_tables():
    library = inflector()
    lemmatizer, inflecter = library.Lemmatizer(), library.Inflections()
    codecs = library.codecs
    for ours, theirs in (
        (lemmatizer._getLemmaDict(), codecs.LemmaLUCodec.LemmaLUCodec.load(lemmatizer.lemma_lu_fn)),
        (inflecter._getInflDict(), codecs.InflectionLUCodec.InflectionLUCodec.load(inflecter.infl_lu_fn)),
    ):
        assert not isinstance(ours, dict)
        assert [word for word, forms in theirs.items() if list(ours.get(word, {}).items()) != list(forms.items())] == []
        assert [ours.get(word, {}) for word in ("", "zorp", "cat,noun", "\uffff")] == [{}] * 4
