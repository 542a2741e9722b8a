package record

import (
	"bytes"
	"errors"
	"hash/crc32"

	"sgfplayer/sgf"
)

const (
	maxFiles = 200_000
	maxDepth = 4
)

// member is a file that needs no more unpacking, or the reason why it could not be had.
type member struct {
	name    string
	data    []byte
	damaged bool
	err     error
}

// unpacker flattens one file and the archives inside it, which all share its limits.
type unpacker struct {
	*loader
	room    int // How many more bytes may be unpacked.
	files   int
	members []member
	repairs []string
}

// unpackFile fails only past a limit. Any other trouble goes in the member it concerns.
func (u *unpacker) unpackFile(file File) error {
	m := member{name: file.Name, data: file.Data}
	switch {
	case len(file.Data) > sgf.MaxBytes:
		return ErrTooLarge
	case file.Text:
		u.members = append(u.members, m)
		return nil
	}
	return u.unpack(m, 0)
}

func (u *unpacker) unpack(m member, depth int) error {
	isGzip := bytes.HasPrefix(m.data, []byte("\x1F\x8B"))
	switch {
	case !isGzip && !isZip(m.data):
	case depth == maxDepth:
		m = member{name: m.name, err: errTooDeep}
	case isGzip:
		if err := u.inflate(&m, "gzip"); err != nil {
			return err
		}
		return u.unpack(m, depth+1)
	default:
		return u.unpackZip(m, depth)
	}
	u.members = append(u.members, m)
	return nil
}

// inflate replaces m's data with what it unpacks to, if that is within the limit.
func (u *unpacker) inflate(m *member, format string) error {
	data, err := u.platform.Inflate(format, m.data, u.room)
	if errors.Is(err, ErrTooLarge) {
		return ErrTooLarge
	}
	m.data, m.damaged = data, m.damaged || err != nil
	return u.spend(len(data))
}

func (u *unpacker) spend(size int) error {
	if u.room -= size; u.room < 0 {
		return ErrTooLarge
	}
	return nil
}

func (u *unpacker) unpackZip(archive member, depth int) error {
	entries, complete, err := listZip(archive.data, maxFiles-u.files)
	if err != nil {
		return err
	}
	u.files += len(entries)
	packed, err := u.checkSizes(entries, len(archive.data))
	if err != nil {
		return err
	}
	entries = nameEntries(entries, u.charsets)
	if len(entries) == 0 {
		archive = member{name: archive.name, err: errEmptyArchive}
		if !complete {
			archive.err = errDamagedPacking
		}
		u.members = append(u.members, archive)
		return nil
	}
	if !complete {
		u.repairs = append(u.repairs, "The zip archive is damaged or cut short, so games may be missing from it.")
	}
	if depth == 0 {
		u.progress.startStage(packed, 2)
	}
	for _, e := range entries {
		room := u.room
		if err := u.unpackEntry(archive.name, e, depth); err != nil {
			return err
		}
		if depth == 0 {
			u.progress.stageDone += len(e.data)
		}
		u.progress.worked(room - u.room)
	}
	return nil
}

// checkSizes refuses an archive by what it declares, before unpacking anything, and returns its
// packed size. A size that lies is caught later, as the bytes come.
func (u *unpacker) checkSizes(entries []entry, archiveSize int) (packed int, err error) {
	room := uint64(u.room)
	for _, e := range entries {
		if e.size > room {
			return 0, ErrTooLarge
		}
		room -= e.size
		packed += len(e.data)
	}
	if packed > archiveSize {
		return 0, errOverlapping
	}
	return packed, nil
}

func (u *unpacker) unpackEntry(archiveName string, e entry, depth int) (err error) {
	m := member{name: e.name, data: e.data}
	if archiveName != "" {
		m.name = archiveName + "/" + e.name
	}
	switch {
	case e.flags&flagEncrypted != 0:
		m = member{name: m.name, err: errEncrypted}
	case e.method == methodStored:
		err = u.spend(len(m.data))
	case e.method == methodDeflate:
		err = u.inflate(&m, "deflate-raw")
	default:
		m = member{name: m.name, err: errUnknownMethod}
	}
	if err != nil {
		return err
	}
	m.damaged = crc32.ChecksumIEEE(m.data) != e.checksum || e.cut
	return u.unpack(m, depth+1)
}
