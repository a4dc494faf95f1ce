//! The icons of the buttons beside the view.

use crate::canvas::*;
use crate::scenery::Gallery;

const INKS: [(char, Colour); 3] =
    [('Y', rgb(0xffdc78)), ('y', rgb(0xd4a030)), ('t', rgb(0x7c5018))];

const MENU: &str = "
    ........... .YYYYYYYYY. .ttttttttt. ........... .YYYYYYYYY.
    .ttttttttt. ........... .YYYYYYYYY. .ttttttttt.";
const BACKPACK: &str = "
    ....yyy.... ...y...y... ..YYYYYYY.. .YYYYYYYYY. .tYYYtYYYt.
    yyttYtYttyy yyyytYtyyyy ytyyyyyyyty ..yyyyyyy..";
const BOOK: &str = "
    .YYY...YYY. YYYYYtYYYYY YtttYtYtttY YYYYYtYYYYY YtttYtYtttY
    YYYYYtYYYYY YYYYYtYYYYY yyyyYtYyyyy ....yyy....";

pub(super) fn add_to(gallery: &mut Gallery) {
    for (name, art) in [("menu", MENU), ("inventory", BACKPACK), ("journal", BOOK)] {
        gallery.add(&format!("button_{name}"), move || {
            let mut canvas = Canvas::new(11, 9);
            canvas.pixels(0, 0, art, &INKS);
            canvas
        });
    }
}
