/// Why a picture could not be looked at. Each message continues "the picture …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The file is past a limit, which is named.
    #[error("is too large: the limit is {0}")]
    TooLarge(PictureLimit),
    /// It could not be decoded.
    #[error("is damaged or cut short")]
    Damaged,
    /// The inference library failed.
    #[error("could not be given to the network: {0}")]
    Network(String),
}

/// A limit on a picture's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureLimit {
    /// On its bytes.
    #[error("{0} MiB")]
    Mebibytes(usize),
    /// On its pixels.
    #[error("{0} megapixels")]
    Megapixels(u64),
}
