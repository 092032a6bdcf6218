from pulpseg.cli.patterns import expanded


def test_a_pattern_is_expanded_as_a_shell_would(tmp_path):
    folder = tmp_path / "scans [2024]"
    folder.mkdir()
    for name in ("b.zip", "a.nii", ".hidden", "Thumbs.db"):
        (folder / name).touch()
    assert expanded([folder / "*"]) == [folder / "a.nii", folder / "b.zip"]
    assert expanded([folder / "?.zip", folder / "*.dcm", folder]) == [folder / "b.zip", folder / "*.dcm", folder]
