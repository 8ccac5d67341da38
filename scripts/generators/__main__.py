from scripts.generators import ROOT, generated_files

for path, text in generated_files().items():
    (ROOT / path).write_text(text, encoding="utf-8", newline="\n")
    print(path)
