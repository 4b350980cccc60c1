from ragguard.text import sentences


def test_the_splitter_does_not_keep_every_word_that_it_meets(monkeypatch):
    limit = len(sentences._pipeline().vocab) + 100
    monkeypatch.setattr(sentences, "_MAX_VOCABULARY", limit)
    for number in range(200):
        assert len(sentences.split_sentences(f"Box b{number} left. It is late.")) == 2
    assert len(sentences._pipeline().vocab) <= limit
