# shellcheck shell=bash disable=SC2016,SC2034
# The recipes, beside scripts that keep every core busy with the usual programs. Start-up is included on both sides.

recipe_cases=(office photos scans residence)

# prose FIRST COUNT prints lines of a licence that every Debian has, in plain words.
prose() {
    tr -cs 'A-Za-z.,' ' ' </usr/share/common-licenses/GPL-3 | fold -s -w 70 | sed -n "$1,+$(($2 - 1))p"
}

# with_recipe WORK RECIPE times Intray on ./dropped.
with_recipe() {
    watched intray --set "recipe=$2"
    timed "$1" intray intray-cli run intray --until-idle
}

# with_script WORK WHO FILES_AT_ONCE SCRIPT times a script that turns its arguments into files in ../WHO/output.
with_script() {
    mkdir -p "$2/output"
    OUT=$PWD/$2/output timed "$1" "$2" \
        sh -c 'cd dropped && ls | xargs -P "$(nproc)" -n "$1" --process-slot-var=SLOT sh -ec "$2" sh' sh "$3" "$4"
}

# each_result COUNT COMMAND... checks that everyone made so many results, and runs the command on each.
each_result() {
    local results result
    for results in */output; do
        count_is "$results" "$1"
        for result in "$results"/*; do
            "${@:2}" "$result" || { echo "$result is wrong" >&2 && return 1; }
        done
    done
}

has_words() {
    (($(pdftotext "$2" - | wc -w) >= $1))
}

is_wide() {
    (($(vipsheader -f width "$2") == $1))
}

case_office() {
    local work="60 letters to PDF" number
    local soffice='soffice "-env:UserInstallation=file://$OUT/../$SLOT" --headless --convert-to pdf --outdir "$OUT" "$@"'
    mkdir dropped
    for number in {1..60}; do
        prose "$number" 80 | sed '0~10G' | pandoc -o "dropped/$number.docx"
    done
    with_recipe "$work" office-to-pdf
    with_script "$work" soffice-each 1 "$soffice"
    with_script "$work" soffice-batch $((60 / $(nproc) + 1)) "$soffice"
    each_result 60 has_words 800
}

case_photos() {
    local work="60 photos of 12 megapixels" number
    mkdir dropped
    convert -seed 1 -size 1000x750 plasma: -resize 400% -attenuate 0.2 +noise Gaussian -quality 90 -sampling-factor 2x2 a.jpg
    for number in {1..60}; do
        cat a.jpg <(head -c "$number" /dev/zero) >"dropped/$number.jpg"
    done
    with_recipe "$work" resize-image
    with_script "$work" ImageMagick 1 'convert "$1" -auto-orient -resize "1600x1600>" -quality 85 "$OUT/$1"'
    with_script "$work" vipsthumbnail 1 'vipsthumbnail "$1" --size "1600x1600>" -o "$OUT/$1[Q=85]"'
    each_result 60 is_wide 1600
}

# scan FIRST_LINE PAGES prints a PDF of pictures of text.
scan() {
    prose "$1" $(($2 * 30)) |
        awk 'BEGIN { print "/Times-Roman 13 selectfont" }
             { print 72, 740 - (NR - 1) % 30 * 22, "moveto (" $0 ") show", NR % 30 ? "" : "showpage" }' |
        gs -q -sDEVICE=pdfimage8 -r300 -o scan.pdf -
    cat scan.pdf
}

case_scans() {
    local number
    mkdir dropped
    for number in {1..6}; do
        scan $((number * 30)) 1 >"dropped/$number.pdf"
    done
    with_recipe "6 scans of one page" ocr
    with_script "6 scans of one page" OCRmyPDF 1 'ocrmypdf -q --jobs 1 --rotate-pages "$1" "$OUT/$1"'
    each_result 6 has_words 280

    rm -r dropped/* {intray,OCRmyPDF}/output/*
    scan 1 12 | tee dropped/long.pdf >intray/input/long.pdf
    timed "one scan of 12 pages" intray intray-cli run intray --until-idle
    with_script "one scan of 12 pages" OCRmyPDF 1 'ocrmypdf -q --rotate-pages "$1" "$OUT/$1"'
    each_result 1 has_words 3500
}

# The peak memory is that of the largest process. It is to be the same for ten times the files.
case_residence() {
    local count number
    prose 1 40 | pandoc -o letter.docx
    for count in 200 2000; do
        mkdir dropped
        for ((number = 0; number < count; number++)); do
            cp letter.docx "dropped/$number.docx"
        done
        watched "n$count" --set recipe=office-to-pdf
        timed "$count letters to PDF" intray intray-cli run "n$count" --until-idle
        count_is "n$count/output" $count
        rm -r dropped
    done
}
