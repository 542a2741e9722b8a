// Package sgf reads and writes Go game records in the Smart Game Format.
//
// The reader accepts FF[1] to FF[4], recovers from damage and reports each
// repair as a [Warning] with its line and column. It takes UTF-8 text; package
// record turns a file's bytes into that.
//
// A [Tree] is immutable and keeps its values as offsets into the text, to be
// decoded when asked for. Nothing here recurses, so a record may nest to any
// depth.
package sgf
