# Prints a page with the text between each <!--MARKER--> and <!--/--> taken from folder/figure-MARKER.

function figure(marker,    file, text, line, lines) {
    file = folder "/figure-" marker
    while ((getline line <file) > 0)
        text = text (lines++ ? "\n" : "") line
    close(file)
    return text (lines > 1 ? "\n" : "")
}

{ page = page $0 "\n" }

END {
    while (match(page, /<!--[a-z_][^ <>\/]*-->/)) {
        printf "%s%s", substr(page, 1, RSTART + RLENGTH - 1), figure(substr(page, RSTART + 4, RLENGTH - 7))
        page = substr(page, RSTART)
        if (!index(page, "<!--/-->")) {
            print "figures.sh: " FILENAME ": a figure has no <!--/--> after it" >"/dev/stderr"
            exit 2
        }
        page = substr(page, index(page, "<!--/-->"))
    }
    printf "%s", page
}
