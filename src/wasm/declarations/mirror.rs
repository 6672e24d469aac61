//! Declares a library type to TypeScript from outside, so that the library need not know of it.

/// Takes copies of the definitions of types that are in scope, and gives each type the TypeScript
/// declaration that tsify derives for its copy. A copy whose fields, variants or their types differ
/// from the original's does not compile. Its `serde` attributes are not checked, and must match.
///
/// Writing `deserialized` before an enum also gives it `Deserialize`, for public types that lack
/// it.
macro_rules! mirror {
    () => {};
    (
        $(#[$attribute:meta])*
        struct $name:ident { $($(#[$field_attribute:meta])* $field:ident: $type:ty,)* }
        $($rest:tt)*
    ) => {
        const _: fn($name) = |$name { $($field),* }| { $(let _: $type = $field;)* };
        mirror!(@declare $name,
            $(#[$attribute])* pub struct $name { $($(#[$field_attribute])* $field: $type,)* }
        );
        mirror!($($rest)*);
    };
    (
        $(#[$attribute:meta])*
        enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident $({ $($(#[$field_attribute:meta])* $field:ident: $type:ty),* })?),*
        }
        $($rest:tt)*
    ) => {
        const _: fn($name) = |original| match original {
            $($name::$variant $({ $($field),* })? => { $($(let _: $type = $field;)*)? })*
        };
        mirror!(@declare $name,
            $(#[$attribute])*
            pub enum $name {
                $($(#[$variant_attribute])* $variant $({ $($(#[$field_attribute])* $field: $type),* })?),*
            }
        );
        mirror!($($rest)*);
    };
    ($(#[$attribute:meta])* deserialized enum $name:ident $variants:tt $($rest:tt)*) => {
        const _: () = {
            #[derive(serde::Deserialize)]
            #[serde(remote = "Original")]
            $(#[$attribute])*
            enum Remote $variants
            type Original = $name;

            impl<'de> serde::Deserialize<'de> for $name {
                fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                    Remote::deserialize(source)
                }
            }
        };
        mirror!($(#[$attribute])* enum $name $variants $($rest)*);
    };
    (@declare $name:ident, $copy:item) => {
        const _: () = {
            type Original = $name;
            // In here the copy hides the original, whose name it must have.
            const _: () = {
                #[derive(tsify::Tsify)]
                #[allow(dead_code)]
                $copy

                impl tsify::Tsify for Original {
                    type JsType = <$name as tsify::Tsify>::JsType;
                    const DECL: &'static str = <$name as tsify::Tsify>::DECL;
                }
            };
        };
    };
}

pub(super) use mirror;
