//! Makes pictures, and looks into the PDF files that gridpress makes of them.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, Stream};

use crate::sandbox::{HEAD, Sandbox, squeezed};

/// A page of 300 × 300 points with Helvetica as `/F`. `objects` are numbered from 5.
#[derive(Clone, Copy, Default)]
pub struct Pdf<'a> {
    pub content: &'a str,
    pub catalog: &'a str,
    pub page: &'a str,
    pub resources: &'a str,
    pub objects: &'a [&'a [u8]],
}

impl Pdf<'_> {
    pub fn bytes(self) -> Vec<u8> {
        let font = |name| format!("<</Type/Font/Subtype/Type1/BaseFont/{name}>>");
        let fonts = format!("/Font<</F {} /T {}>>", font("Helvetica"), font("Times-Roman"));
        let own = [
            format!("<</Type/Catalog/Pages 2 0 R {}>>", self.catalog).into_bytes(),
            b"<</Type/Pages/Kids[3 0 R]/Count 1/MediaBox[0 0 300 300]>>".to_vec(),
            format!("<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<<{fonts}{}>>{}>>", self.resources, self.page)
                .into(),
            stream("", self.content),
        ];
        let (mut file, mut table) = (b"%PDF-1.7\n".to_vec(), String::new());
        for (number, object) in (1..).zip(own.iter().map(Vec::as_slice).chain(self.objects.iter().copied())) {
            table += &format!("{:010} 00000 n \n", file.len());
            file.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
        }
        let (count, start) = (self.objects.len() + 5, file.len());
        let trailer = format!("trailer<</Size {count}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF\n");
        [file, format!("xref\n0 {count}\n0000000000 65535 f \n{table}{trailer}").into_bytes()].concat()
    }

    pub fn drawn(self) -> Drawn {
        Drawn::of(self.bytes())
    }
}

pub fn stream(entries: &str, content: impl AsRef<[u8]>) -> Vec<u8> {
    let content = content.as_ref();
    [format!("<<{entries}/Length {}>>\nstream\n", content.len()).as_bytes(), content, b"\nendstream"].concat()
}

pub fn form(entries: &str, content: &str) -> Vec<u8> {
    stream(&format!("/Subtype/Form/BBox[0 0 300 300]{entries}"), content)
}

pub fn text(x: i32, y: i32, words: &str) -> String {
    format!(" BT /F 12 Tf {x} {y} Td ({words}) Tj ET ")
}

pub fn svg(content: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='300' height='300'>{content}</svg>")
}

pub fn svg_around(image: &[u8]) -> String {
    svg(&format!("<image width='300' height='300' href='data:image/jpeg;base64,{}'/>", BASE64_STANDARD.encode(image)))
}

pub fn encoded(image: impl Into<image::DynamicImage>, format: image::ImageFormat) -> Vec<u8> {
    let mut file = Vec::new();
    image.into().write_to(&mut Cursor::new(&mut file), format).unwrap();
    file
}

pub fn segment(marker: u8, body: &[u8]) -> Vec<u8> {
    [&[0xff, marker][..], &(body.len() as u16 + 2).to_be_bytes(), body].concat()
}

/// 32 × 16 pixels, black on the left and white on the right.
pub fn jpeg(segments: &[u8]) -> Vec<u8> {
    let halves = image::GrayImage::from_fn(32, 16, |x, _| [if x < 16 { 0 } else { 255 }].into());
    let file = encoded(halves, image::ImageFormat::Jpeg);
    [&file[..2], segments, &file[2..]].concat()
}

pub fn contest_with(picture: impl AsRef<[u8]>) -> Sandbox {
    let puzzle = "[[puzzle]]\ntype = 'custom'\ntitle = 'Maze'\nrules = 'Walk.'\npoints = 5\nimage = 'maze'\n";
    let sandbox = Sandbox::with(format!("{HEAD}{puzzle}key = {{ code = '4711', text = 'Count.' }}\n"));
    sandbox.write("maze", picture);
    sandbox
}

/// A picture as gridpress embeds it.
pub struct Drawn {
    pub file: Document,
    /// The messages that name the picture.
    pub warnings: String,
}

impl Drawn {
    pub fn of(picture: impl AsRef<[u8]>) -> Self {
        Self::after(&contest_with(picture), "draw . --format pdf", "out/pictures/puzzle-1.pdf")
    }

    pub fn after(sandbox: &Sandbox, command: &str, file: &str) -> Self {
        let messages = sandbox.run(command).succeeds().stderr;
        let warnings = messages.lines().filter(|line| line.contains("maze:")).collect();
        Self { file: Document::load(sandbox.path(file)).unwrap(), warnings }
    }

    fn streams(&self, kind: &str) -> Vec<&Stream> {
        let streams = self.file.objects.values().filter_map(|object| object.as_stream().ok());
        streams.filter(|stream| stream.dict.get(b"Subtype").is_ok_and(|own| *own == Object::from(kind))).collect()
    }

    pub fn images(&self) -> Vec<&Stream> {
        self.streams("Image")
    }

    /// The operands of each use of an operator within the picture.
    pub fn uses(&self, operator: &str) -> Vec<Vec<Object>> {
        let all = self.streams("Form").into_iter().flat_map(operations);
        all.filter(|operation| operation.operator == operator).map(|operation| operation.operands).collect()
    }

    /// All text within the picture, visible or not, without white space.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for form in self.streams("Form") {
            let mut encoding = None;
            for Operation { operator, operands } in operations(form) {
                if operator == "Tf" {
                    let font = self.resource(form, b"Font", operands[0].as_name().unwrap());
                    encoding = font.and_then(|font| font.get_font_encoding(&self.file).ok());
                }
                let items =
                    operands.iter().flat_map(|item| item.as_array().map_or(std::slice::from_ref(item), |all| all));
                for string in items.filter_map(|item| item.as_str().ok()) {
                    let decoded = encoding.as_ref().and_then(|encoding| encoding.bytes_to_string(string).ok());
                    text += &decoded.unwrap_or_else(|| String::from_utf8_lossy(string).into_owned());
                }
            }
        }
        squeezed(&text)
    }

    fn resource<'a>(&'a self, form: &'a Stream, kind: &[u8], name: &[u8]) -> Option<&'a Dictionary> {
        let within = |outer: &'a Dictionary, key: &[u8]| outer.get_deref(key, &self.file).ok()?.as_dict().ok();
        within(within(within(&form.dict, b"Resources")?, kind)?, name)
    }

    pub fn size(&self) -> [f32; 2] {
        let page = self.file.get_dictionary(self.file.get_pages()[&1]).unwrap();
        [2, 3].map(|index| page.get(b"MediaBox").unwrap().as_array().unwrap()[index].as_float().unwrap().round())
    }

    /// Whether any dictionary names this.
    pub fn mentions(&self, words: &str) -> bool {
        format!("{:?}", self.file.objects).contains(words)
    }

    #[track_caller]
    pub fn assert_holds_only(&self, text: &str) {
        assert_eq!((self.text().as_str(), self.warnings.as_str()), (text, ""));
    }

    #[track_caller]
    pub fn assert_warns(&self, words: &str) {
        assert!(self.warnings.contains(words), "no `{words}` in: {}", self.warnings);
    }
}

fn operations(form: &Stream) -> Vec<Operation> {
    Content::decode_strict(&form.get_plain_content().unwrap()).unwrap().operations
}
